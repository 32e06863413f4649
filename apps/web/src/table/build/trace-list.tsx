import type { GameEvent, TraceStep } from "@boxman/engine";
import type { ReactNode } from "react";
import { CardIcon } from "#cards/card-art.tsx";
import { reactionsIn } from "../play/reactions.ts";
import { useTable } from "../play/table-context.ts";

export interface TraceLine extends Pick<TraceStep, "product" | "copied"> {
  /** This says what the product changed, such as "10 → 15". */
  readonly change: string;
}

/** Returns a line for each reaction among these events that did something, at a seat that `includes` accepts. */
export function reactionLines(
  events: readonly GameEvent[],
  nameOf: (id: string) => string,
  includes: (seatId: string) => boolean = () => true,
): TraceLine[] {
  return reactionsIn(events, nameOf).flatMap(({ player, product, note }) =>
    note && includes(player) ? { product, change: note } : [],
  );
}

/** Lists each product that changed something, in the order in which they acted. */
export function TraceList({ lines }: { readonly lines: readonly TraceLine[] }): ReactNode {
  const { cardOf, nameOf } = useTable();
  if (lines.length === 0) return null;
  return (
    <ol aria-label="Trace" className="grid gap-0.5 text-[13px]">
      {lines.map(({ product, copied, change }, order) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: a product can fire many times, and the list is never reordered
        <li key={order} className="flex items-center gap-1.5">
          <CardIcon card={cardOf(product)} otherwise="token" className="text-base text-brass" />
          <span className="min-w-0 flex-1 wrap-anywhere">
            {nameOf(product)}
            {copied && ` as ${nameOf(copied)}`}
          </span>
          <span className="text-right text-brass">{change}</span>
        </li>
      ))}
    </ol>
  );
}
