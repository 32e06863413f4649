"use client";

import { fieldPath } from "@boxman/server/editing";
import { useVirtualizer } from "@tanstack/react-virtual";
import { Plus, SearchX } from "lucide-react";
import Link from "next/link";
import { useSearchParams } from "next/navigation";
import { type ReactNode, useMemo, useRef } from "react";
import { kindOf } from "#cards/card-face.tsx";
import { Badge } from "#ui/badge.tsx";
import { Button, LinkButton } from "#ui/button.tsx";
import { Empty } from "#ui/states.tsx";
import { Picker, SearchBox } from "../parts/controls.tsx";
import { matcher, whole } from "../parts/format.ts";
import { Page } from "../parts/page.tsx";
import { RowIcon } from "../parts/row-name.tsx";
import { useProfileChoice } from "../parts/scope.tsx";
import { setParams, useTypedParam } from "../parts/use-param.ts";
import {
  changedRows,
  isEnabled,
  isProduct,
  type Row,
  rarityOf,
  splitPack,
  textOf,
  USUAL_PROFILE,
} from "../workspace/values.ts";
import { useWorkspace } from "../workspace/workspace.ts";

const FACETS = ["game", "pack", "kind", "side", "rarity", "tag"] as const;
const ROW_HEIGHT = 44;

interface Entry {
  readonly row: Row;
  readonly text: string;
  readonly words: string;
  readonly facets: Readonly<Record<(typeof FACETS)[number], readonly string[]>>;
}

export function CatalogPage(): ReactNode {
  const { catalog, fields, profiles, href } = useWorkspace();
  const [profile, profilePicker] = useProfileChoice(profiles);
  const [search, setSearch] = useTypedParam("search");
  const params = useSearchParams();

  const entries = useMemo(
    () =>
      Array.from(catalog.rows.values(), (row): Entry => {
        const text = textOf(row, fields, profile);
        const own = isProduct(row)
          ? {
              kind: [row.kind],
              side: row.side ? [row.side] : [],
              rarity: [rarityOf(row, fields, profile)],
              tag: row.synergyTags,
            }
          : { kind: ["rule"], side: [], rarity: [], tag: [] };
        const words = `${row.id} ${row.name} ${text} ${own.tag.join(" ")}`.toLowerCase();
        return { row, text, words, facets: { ...own, game: [row.game], pack: [splitPack(row.id)[0]] } };
      }).sort((a, b) => a.row.name.localeCompare(b.row.name)),
    [catalog, fields, profile],
  );
  const options = useMemo(
    () => FACETS.map((facet) => [...new Set(entries.flatMap(({ facets }) => facets[facet]))].toSorted()),
    [entries],
  );
  const matches = matcher(search);
  const wanted = FACETS.flatMap((facet) => params.getAll(facet).map((value) => ({ facet, value })));
  const found = entries.filter(
    ({ words, facets }) => wanted.every(({ facet, value }) => facets[facet].includes(value)) && matches(words),
  );
  const clear = (): void => {
    setSearch("");
    setParams(Object.fromEntries(FACETS.map((facet) => [facet, ""])));
  };

  return (
    <Page
      title="Catalog"
      edits
      fills
      actions={
        <>
          {profilePicker}
          <LinkButton variant="primary" href={href("editor", { dialog: "new" })}>
            <Plus /> New product
          </LinkButton>
        </>
      }
      toolbar={
        <>
          <SearchBox label="Search the catalog" value={search} onChange={setSearch} />
          {FACETS.map((facet, index) => (
            <Picker
              key={facet}
              label={facet}
              any={`Any ${facet}`}
              options={options[index] ?? []}
              value={params.get(facet) ?? ""}
              onChange={(value) => setParams({ [facet]: value })}
            />
          ))}
          <span role="status" className="ml-auto text-muted text-xs">
            {whole(found.length)} of {whole(entries.length)}
          </span>
        </>
      }
    >
      {found.length > 0 ? (
        <Entries entries={found} profile={profile} />
      ) : (
        <Empty title="Nothing matches" icon={<SearchX />} action={<Button onClick={clear}>Clear the filters</Button>} />
      )}
    </Page>
  );
}

function Entries({ entries, profile }: { readonly entries: readonly Entry[]; readonly profile: string }): ReactNode {
  const workspace = useWorkspace();
  const { fields, href, set } = workspace;
  const changed = useMemo(() => changedRows(workspace), [workspace]);
  const scroller = useRef<HTMLDivElement>(null);
  const virtual = useVirtualizer({
    count: entries.length,
    getScrollElement: () => scroller.current,
    estimateSize: () => ROW_HEIGHT,
    overscan: 4,
  });
  return (
    <div ref={scroller} className="min-h-0 flex-1 overflow-y-auto">
      <ul aria-label="Products and rules" className="relative" style={{ height: virtual.getTotalSize() }}>
        {virtual.getVirtualItems().map(({ index, start }) => {
          const { row, text } = entries[index] as Entry;
          const enabled = isEnabled(fields, profile, row.id);
          const rarity = isProduct(row) && rarityOf(row, fields, profile);
          return (
            <li
              key={row.id}
              aria-setsize={entries.length}
              aria-posinset={index + 1}
              className="absolute flex w-full items-center border-b pr-3 hover:bg-surface"
              style={{ top: start, height: ROW_HEIGHT }}
            >
              <Link
                href={href(`catalog/${row.id}`, profile === USUAL_PROFILE ? {} : { profile })}
                prefetch={false}
                className="-outline-offset-2 flex h-full min-w-0 flex-1 items-center gap-3 pr-2 pl-4"
              >
                <RowIcon row={row} />
                <span className="flex min-w-0 flex-1 flex-col wide:flex-row wide:items-center wide:gap-3">
                  <span className="flex shrink-0 items-center gap-2 font-medium wide:w-40">
                    <span className={enabled ? "truncate" : "truncate text-muted line-through"}>{row.name}</span>
                    {changed.has(row.id) && (
                      <span title="Changed in this draft" className="size-1.5 shrink-0 rounded-full bg-warn" />
                    )}
                  </span>
                  <span className="truncate text-muted max-wide:text-xs">{text}</span>
                </span>
                <span className="w-28 truncate text-muted text-xs max-sm:hidden">{splitPack(row.id)[0]}</span>
                <span className="w-24 truncate text-muted text-xs max-sm:hidden">
                  {isProduct(row) ? kindOf({ kind: row.kind, side: row.side ?? null }) : "rule"}
                </span>
                <span className="w-22 max-sm:hidden">{rarity && <Badge tone={rarity}>{rarity}</Badge>}</span>
              </Link>
              <label className="grid size-8 place-content-center" title={`In the game, under ${profile}`}>
                <input
                  type="checkbox"
                  aria-label={`${row.name} is in the game`}
                  className="size-4 accent-accent"
                  checked={enabled}
                  onChange={() => set({ [fieldPath.value(profile, `${row.id}.enabled`)]: enabled ? false : null })}
                />
              </label>
            </li>
          );
        })}
      </ul>
    </div>
  );
}
