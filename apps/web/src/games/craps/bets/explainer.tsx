import type { ReactNode } from "react";
import { Tip } from "#table/pieces/tip.tsx";
import { useWide } from "#table/pieces/use-wide.ts";
import { findMove } from "#table/play/moves.ts";
import { useStore } from "#ui/store.ts";
import { pointedAt } from "../felt/felt.tsx";
import { useCraps } from "../use-craps.ts";
import { Pays } from "./bet-sheet.tsx";

/** Shows the strip under the felt, which holds the tip and an explanation of the bet under the pointer. */
export function Explainer({ tip }: { readonly tip: string | undefined }): ReactNode {
  const table = useCraps();
  const bet = table.bet(useStore(pointedAt) ?? "");
  const wide = useWide();
  const reason = findMove(table.moves, "PLACE_BET", { betId: bet?.id })?.reason;
  return (
    <div className="flex gap-3 empty:hidden *:min-w-0 *:flex-1 max-lg:h-12 low:h-auto wide:h-16">
      <Tip>{tip}</Tip>
      {wide && (!tip || bet) && (
        <div className="well grid content-center overflow-hidden px-4 text-[13px] leading-tight">
          {bet ? (
            <>
              <p className="truncate">
                <span className="mr-2 font-display text-base text-brass leading-none">{bet.name}</span>
                {reason ? <span className="text-bad">{reason}</span> : <Pays bet={bet} />}
              </p>
              <p className="line-clamp-2 text-muted">{bet.about}</p>
            </>
          ) : (
            <p className="text-muted">
              Point at a bet to learn it. Click to bet, right-click to take it down, and hold to type an amount.
            </p>
          )}
        </div>
      )}
    </div>
  );
}
