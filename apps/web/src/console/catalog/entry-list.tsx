import { DEFAULT_PROFILE } from "@boxman/server/editing";
import { useVirtualizer } from "@tanstack/react-virtual";
import Link from "next/link";
import { memo, type ReactNode, useMemo, useRef } from "react";
import { kindOf } from "#cards/card-face.tsx";
import { Badge } from "#ui/badge.tsx";
import { Figure, IntervalBars } from "../charts/intervals.tsx";
import { type Estimate, points } from "../parts/format.ts";
import { RowIcon } from "../parts/row-name.tsx";
import { reachOf } from "../preview/lift.ts";
import { changedRows, enablingFields, isEnabled, isProduct, rarityOf, splitPack } from "../workspace/values.ts";
import { useWorkspace } from "../workspace/workspace.ts";
import type { Entry } from "./entries.ts";

const ROW_HEIGHT = 44;
/** The scale of the lift bars is fitted to this many entries from the top of the list. */
const SCALED_TO = 15;

export interface EntryListProps {
  readonly entries: readonly Entry[];
  readonly profile: string;
  /** Each product's lift, by its id. The list has a column for lift only if this is given. */
  readonly lifts?: ReadonlyMap<string, Estimate | null>;
}

export const EntryList = memo(function EntryList({ entries, profile, lifts }: EntryListProps): ReactNode {
  const workspace = useWorkspace();
  const changed = useMemo(() => changedRows(workspace), [workspace]);
  const reach = lifts ? reachOf(entries.slice(0, SCALED_TO).map(({ row }) => lifts.get(row.id))) : 0;
  const scroller = useRef<HTMLDivElement>(null);
  const virtual = useVirtualizer({
    count: entries.length,
    getScrollElement: () => scroller.current,
    estimateSize: () => ROW_HEIGHT,
    overscan: 4,
  });
  return (
    <div ref={scroller} className="min-h-0 flex-1 overflow-y-auto contain-strict">
      <ul aria-label="Products and rules" className="relative" style={{ height: virtual.getTotalSize() }}>
        {virtual.getVirtualItems().map(({ index, start }) => {
          const entry = entries[index] as Entry;
          const { id } = entry.row;
          return (
            <li
              key={id}
              aria-setsize={entries.length}
              aria-posinset={index + 1}
              className="absolute flex w-full items-center border-b pr-3 contain-strict hover:bg-surface"
              style={{ top: start, height: ROW_HEIGHT }}
            >
              <Line entry={entry} profile={profile} changed={changed.has(id)} lifts={lifts} reach={reach} />
            </li>
          );
        })}
      </ul>
    </div>
  );
});

interface LineProps extends Omit<EntryListProps, "entries"> {
  readonly entry: Entry;
  readonly changed: boolean;
  readonly reach: number;
}

const Line = memo(function Line({ entry: { row, text }, profile, changed, lifts, reach }: LineProps): ReactNode {
  const { fields, href, set } = useWorkspace();
  const enabled = isEnabled(fields, profile, row);
  const rarity = isProduct(row) && rarityOf(row, fields, profile);
  return (
    <>
      <Link
        href={href(`catalog/${row.id}`, profile === DEFAULT_PROFILE ? {} : { profile })}
        prefetch={false}
        className="-outline-offset-2 flex h-full min-w-0 flex-1 items-center gap-3 pr-2 pl-4"
      >
        <RowIcon row={row} />
        <span className="flex min-w-0 flex-1 flex-col wide:flex-row wide:items-center wide:gap-3">
          <span className="flex shrink-0 items-center gap-2 font-medium wide:w-40">
            <span className={enabled ? "truncate" : "truncate text-muted line-through"}>{row.name}</span>
            {changed && <span title="Changed in this draft" className="size-1.5 shrink-0 rounded-full bg-warn" />}
          </span>
          <span title={text} className="truncate text-muted max-wide:text-xs">
            {text}
          </span>
        </span>
        {lifts && (
          <>
            <span className="w-18 text-right">
              <Figure estimate={lifts.get(row.id)} format={points} />
            </span>
            <span className="mr-2 w-32 max-wide:hidden">
              <IntervalBars estimates={[lifts.get(row.id)]} reach={reach} />
            </span>
          </>
        )}
        <span className="w-24 truncate text-muted text-xs max-sm:hidden">
          {row.mode ? `${splitPack(row.mode)[1]} only` : splitPack(row.id)[0]}
        </span>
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
          onChange={() => set(enablingFields(fields, [profile], row, !enabled))}
        />
      </label>
    </>
  );
});
