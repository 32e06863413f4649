"use client";

import { isConsolePack } from "@boxman/server/editing";
import { useQuery } from "@tanstack/react-query";
import { Code, ShieldCheck } from "lucide-react";
import type { ReactNode } from "react";
import { useTRPC } from "#api/trpc.tsx";
import { Badge } from "#ui/badge.tsx";
import { LinkButton } from "#ui/button.tsx";
import { Empty } from "#ui/states.tsx";
import { DataTable } from "../parts/data-table.tsx";
import { counted } from "../parts/format.ts";
import { Loaded } from "../parts/loaded.tsx";
import { Page, Section } from "../parts/page.tsx";
import { RowName } from "../parts/row-name.tsx";
import { When } from "../parts/when.tsx";
import { BenchButton, Benchings, useBenched } from "../releases/benching.tsx";
import { splitPack } from "../workspace/values.ts";
import { type Api, useWorkspace } from "../workspace/workspace.ts";
import { ReleaseAge } from "./release-age.tsx";

const FRESH = { refetchInterval: 10_000 };
const SHOWN_OF_EACH = 3;

export function FaultsPage(): ReactNode {
  const faults = useQuery(useTRPC().console.insights.faults.queryOptions(undefined, FRESH));
  return (
    <Page title="Faults" actions={<BenchButton />}>
      <Benchings />
      <Loaded query={faults}>
        {(rows) =>
          rows.length === 0 ? (
            <Empty title="No product has faulted at a live table" icon={<ShieldCheck />}>
              One that breaks a guard is benched and refunded at its table, and listed here with a replay.
            </Empty>
          ) : (
            rows.map((row) => <ProductFaults key={row.product} {...row} />)
          )
        }
      </Loaded>
    </Page>
  );
}

function ProductFaults({ product: id, tables, latest }: Api["insights"]["faults"][number]): ReactNode {
  const { catalog, href } = useWorkspace();
  const benched = useBenched(id);
  const [pack] = splitPack(id);
  const file = catalog.files[id];
  return (
    <Section
      title={`Faults of ${catalog.rows.get(id)?.name ?? id}`}
      heading={<RowName id={id} />}
      about={`Benched and refunded at ${counted(tables, "table")}.${tables > latest.length ? ` The latest ${latest.length} are listed.` : ""}`}
      actions={
        <>
          {file && (
            <LinkButton size="sm" prefetch={false} href={href("editor", { file: `${pack}/${file}` })}>
              <Code /> {isConsolePack(pack) ? "Fix it" : "Source"}
            </LinkButton>
          )}
          {benched ? <Badge tone="bad">Benched everywhere</Badge> : <BenchButton product={id} size="sm" />}
        </>
      }
      flush
    >
      <DataTable
        label="Faults"
        rows={latest}
        first={SHOWN_OF_EACH}
        keyOf={({ table }) => table}
        columns={[
          {
            title: "Fault",
            className: "w-full",
            cell: ({ code, hook, message }) => (
              <>
                <p className="font-mono text-bad text-xs">
                  {code} in {hook}
                </p>
                <p className="line-clamp-3 text-muted text-xs [overflow-wrap:anywhere]">{message}</p>
              </>
            ),
          },
          { title: "Release", className: "max-sm:hidden", cell: ({ release }) => <ReleaseAge release={release} /> },
          { title: "When", figure: true, className: "max-sm:hidden", cell: ({ at }) => <When at={at} /> },
          {
            title: "Replay",
            untitled: true,
            figure: true,
            cell: ({ table, seq, replayable }) => (
              <LinkButton
                size="sm"
                prefetch={false}
                title={replayable ? undefined : "Its replay opens once the table has closed"}
                href={replayable ? `/replay/${table}?entry=${seq}` : `/table/${table}`}
              >
                {replayable ? "Replay" : "Watch live"}
              </LinkButton>
            ),
          },
        ]}
      />
    </Section>
  );
}
