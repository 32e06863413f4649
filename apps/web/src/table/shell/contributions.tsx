import type { ReactNode } from "react";
import { CardFace } from "#cards/card-face.tsx";
import { signedMoney } from "../pieces/money.ts";
import { useTable } from "../play/table-context.ts";
import type { Contribution } from "./run-story.ts";

/** Lists what each card of a build added to the winnings over a run. */
export function Contributions({ contributions }: { readonly contributions: readonly Contribution[] }): ReactNode {
  const { cardOf } = useTable();
  const most = Math.max(1, contributions[0]?.gain ?? 0);
  if (contributions.length === 0) return <p className="text-muted text-sm">This run had no build.</p>;
  return (
    <ol className="grid gap-1.5">
      {contributions.map(({ product, fired, gain }) => {
        const card = cardOf(product);
        // A boss is no part of the build. Nor is an item or a loan that has left no trace.
        const lasts = card?.kind === "permanent" || card?.kind === "core" || card?.kind === "upgrade";
        if (card?.kind === "rule" || (fired === 0 && gain === 0 && !lasts)) return null;
        return (
          <li key={product} className="flex items-center gap-2.5">
            {card && (
              <span aria-hidden>
                <CardFace card={card} size="tile" className="w-9" />
              </span>
            )}
            <div className="grid min-w-0 flex-1 gap-1">
              <p className="flex items-baseline gap-2 text-sm">
                <span className="wrap-anywhere font-medium">{card?.name ?? product}</span>
                <span className="whitespace-nowrap text-muted text-xs">
                  {[gain === 0 ? "added to no payout" : "", "once"][fired] ?? `${fired} times`}
                </span>
                {gain !== 0 && (
                  <span className="ml-auto font-display text-base text-brass">{signedMoney(gain, 1e6)}</span>
                )}
              </p>
              {gain > 0 && (
                <div className="h-1.5 min-w-1.5 rounded-full bg-brass" style={{ width: `${(100 * gain) / most}%` }} />
              )}
            </div>
          </li>
        );
      })}
    </ol>
  );
}
