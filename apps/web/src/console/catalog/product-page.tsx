"use client";

import { isConsolePack } from "@boxman/server/editing";
import { useQuery } from "@tanstack/react-query";
import { Blocks, Code as CodeIcon, Copy, Power, SearchX } from "lucide-react";
import Link from "next/link";
import { useParams } from "next/navigation";
import { type ReactNode, useMemo, useState } from "react";
import { useTRPC } from "#api/trpc.tsx";
import { useWide } from "#table/pieces/use-wide.ts";
import { Badge } from "#ui/badge.tsx";
import { Button, LinkButton } from "#ui/button.tsx";
import { Empty } from "#ui/states.tsx";
import { keyRows } from "../balance/cells.ts";
import { KnobGrid } from "../balance/knob-grid.tsx";
import { useGrid } from "../balance/use-grid.ts";
import { CloneDialog } from "../editor/product-dialogs.tsx";
import { Code } from "../parts/code.tsx";
import { Loaded } from "../parts/loaded.tsx";
import { Page, Section } from "../parts/page.tsx";
import { useProfileChoice } from "../parts/scope.tsx";
import { BenchButton, useBenched } from "../releases/benching.tsx";
import { enablingFields, isEnabled, isProduct, type Row, splitPack } from "../workspace/values.ts";
import { useWorkspace } from "../workspace/workspace.ts";
import { Face } from "./face.tsx";
import { Edges, Figures } from "./product-figures.tsx";

const PARENT = { page: "catalog", title: "Catalog" };

export function ProductPage(): ReactNode {
  const { pack, name } = useParams<{ pack: string; name: string }>();
  const row = useWorkspace().catalog.rows.get(`${pack}/${name}`);
  if (row) return <RowPage key={row.id} row={row} />;
  return (
    <Page title={`${pack}/${name}`} parent={PARENT}>
      <Empty title="This is not in the catalog" icon={<SearchX />}>
        It may be in another draft, or its file may not compile.
      </Empty>
    </Page>
  );
}

function RowPage({ row }: { readonly row: Row }): ReactNode {
  const { catalog, fields, profiles, href, set } = useWorkspace();
  const trpc = useTRPC();
  const [profile, profilePicker] = useProfileChoice(profiles);
  const [cloning, setCloning] = useState(false);
  const rows = useMemo(() => keyRows(catalog).filter((key) => key.row === row.id), [catalog, row.id]);
  const wide = useWide();
  const grid = useGrid({ rows, profiles: wide ? profiles : [profile] });
  const [pack] = splitPack(row.id);
  const file = catalog.files[row.id] ?? "";
  const source = useQuery(
    trpc.console.catalog.source.queryOptions({
      pack: catalog.packs.find(({ name }) => name === pack)?.hash ?? "",
      file,
    }),
  );
  const mode = catalog.modes.find(({ id }) => id === row.mode);
  const benched = useBenched(row.id);
  const on = profiles.some((each) => isEnabled(fields, each, row));
  const turn = (): void => set(enablingFields(fields, profiles, row, !on));
  const facets = isProduct(row)
    ? [["kind", row.kind], ["side", row.side], ...row.synergyTags.map((tag) => ["tag", tag])]
    : [
        ["kind", "rule"],
        ["side", row.side],
      ];

  return (
    <Page
      title={row.name}
      parent={PARENT}
      edits
      actions={
        <>
          {profilePicker}
          <Button title="In every profile" onClick={turn}>
            <Power /> Turn {on ? "off" : "on"}
          </Button>
          <Button onClick={() => setCloning(true)}>
            <Copy /> Clone
          </Button>
          {!benched && <BenchButton product={row.id} />}
        </>
      }
    >
      <div className="grid grid-cols-1 items-start gap-5 wide:grid-cols-[11rem_minmax(0,1fr)]">
        <div className="flex gap-3 wide:flex-col">
          <Face row={row} fields={fields} profile={profile} />
          <div className="grid content-start justify-items-start gap-2">
            <p className="font-mono text-muted text-xs [overflow-wrap:anywhere]">{row.id}</p>
            <div className="flex flex-wrap gap-1">
              {benched && <Badge tone="bad">Benched</Badge>}
              {mode && <Badge tone="info">Only in {mode.name}</Badge>}
              {!isEnabled(fields, profile, row) && <Badge tone="warn">Off in {profile}</Badge>}
              {[["game", row.game], ...facets].map(([facet = "", value]) =>
                value ? (
                  <Link
                    key={facet + value}
                    href={href("catalog", { [facet]: value })}
                    prefetch={false}
                    className="flex h-6 items-center"
                  >
                    <Badge>{value}</Badge>
                  </Link>
                ) : null,
              )}
            </div>
            {isProduct(row) && row.kind === "permanent" && (
              <LinkButton size="sm" href={href("combinations", { game: row.game, with: row.id })}>
                <Blocks /> Find its best pairs
              </LinkButton>
            )}
          </div>
        </div>
        <div className="grid grid-cols-1 gap-5">
          <Section
            title="Knobs"
            about={wide ? "Select across a row and type to change every profile at once." : `Under ${profile}.`}
            flush
          >
            <KnobGrid grid={grid} ownerless className="-mb-px" />
          </Section>
          {isProduct(row) && <Edges product={row} profile={profile} />}
          {isProduct(row) && <Figures product={row} profile={profile} />}
          <Section
            title="Source"
            about={file}
            actions={
              <LinkButton size="sm" href={href("editor", { file: `${pack}/${file}` })}>
                <CodeIcon /> {isConsolePack(pack) ? "Edit" : "Open in the editor"}
              </LinkButton>
            }
            flush
          >
            <Loaded query={source}>{(text) => <Code label={file} text={text} />}</Loaded>
          </Section>
        </div>
      </div>
      {cloning && <CloneDialog row={row} onClose={() => setCloning(false)} />}
    </Page>
  );
}
