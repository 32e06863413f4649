import clsx from "clsx";
import type { ReactNode } from "react";
import { money } from "#table/pieces/money.ts";
import { MoveButton, usePlay } from "#table/play/move-button.tsx";
import { findMove } from "#table/play/moves.ts";
import { preferences } from "#table/play/preferences.ts";
import { useShortcuts } from "#table/play/shortcuts.ts";
import { useStore } from "#ui/store.ts";
import { type CrapsTable, useCraps } from "../use-craps.ts";
import { isHeldBack } from "./kept.ts";

/** The button that stakes the kept bets is described by the element with this id. */
export const KEPT_LINE = "kept-line";
const MOST_NAMED = 2;

function keptLine({ view, bettor, bet, moves }: CrapsTable, keepBets: boolean): string {
  if (!bettor?.kept.length) return keepBets ? "Bets that you make go back up with each roll." : "No bet to repeat.";
  const { kept, dueCost, bankroll, wealth } = bettor;
  const list = (stakes: readonly (readonly [betId: string, amount: number])[]): string => {
    const named = stakes.slice(0, MOST_NAMED).map(([betId, amount]) => `${money(amount, 1e4)} on ${bet(betId)?.name}`);
    return `${named.join(", ")}${stakes.length > MOST_NAMED ? ` and ${stakes.length - MOST_NAMED} more` : ""}`;
  };
  if (keepBets && isHeldBack(bettor))
    return `${money(dueCost, 1e4)} is over half of your ${money(bankroll, 1e4)}. Halve it, or press Repeat.`;
  const banned = kept.find(({ betId }) => findMove(moves, "PLACE_BET", { betId })?.code === "BET_BANNED");
  const share = Math.round((100 * kept.reduce((sum, { stake }) => sum + stake, 0)) / Math.max(1, wealth));
  const size = view.run ? ` In all, ${share}% of your money.` : "";
  const note = banned ? ` ${bet(banned.betId)?.name} is banned.` : size;
  const due = kept.flatMap(({ betId, due }) => (due > 0 ? [[betId, due] as const] : []));
  if (due.length > 0) return `${keepBets ? "Next roll" : "Repeat"}: ${list(due)}.${note}`;
  return `Kept up: ${list(kept.map(({ betId, stake }) => [betId, stake]))}.${note}`;
}

/** Says what the next roll will stake, between the buttons that halve and double it. */
export function KeptStrip({ highlight }: { readonly highlight: string | undefined }): ReactNode {
  const table = useCraps();
  const { moves, bettor } = table;
  const { keepBets } = useStore(preferences);
  const play = usePlay();
  const halve = findMove(moves, "SCALE_BETS", { factor: 0.5 });
  const double = findMove(moves, "SCALE_BETS", { factor: 2 });
  useShortcuts({ h: () => play(halve), d: () => play(double) });
  const button = (name: string, move: typeof halve): ReactNode => (
    <MoveButton
      move={move}
      size="sm"
      variant={highlight === name.toLowerCase() ? "primary" : "secondary"}
      className="shrink-0 low:h-7! low:px-1.5! low:text-xs! wide:h-10!"
      data-repeatable
    >
      {name}
    </MoveButton>
  );
  return (
    <section aria-label="Kept bets" className="well flex h-9 items-center gap-1.5 px-1 low:h-8 wide:h-auto wide:px-2">
      {button("Halve", halve)}
      <p
        id={KEPT_LINE}
        className={clsx(
          "min-w-0 flex-1 text-center text-xs leading-tight low:text-[10px] wide:text-[13px]",
          keepBets && bettor && isHeldBack(bettor) ? "text-bad" : "text-muted",
        )}
      >
        {keptLine(table, keepBets)}
      </p>
      {button("Double", double)}
    </section>
  );
}
