import type { BetView, CrapsSeatView } from "@boxman/craps";
import type { Move } from "@boxman/engine";
import { findMove } from "#table/play/moves.ts";
import { favouredBy, lineBet } from "../bets/own-bets.ts";
import type { CrapsTable } from "../use-craps.ts";

export interface Advice {
  readonly text: string;
  /**
   * Names what to press: a bet's id, a product's id, or one of `roll`, `levels`, `clear`, `repeat`, `halve`, `double`,
   * `reroll` and `leave`.
   */
  readonly highlight: string;
  /** A tip that names a bet names the cheque for it too. */
  readonly cheque?: number;
}

/** Tips are worked out from this part of the table. They read the same moves as the controls do. */
export interface Advised extends Pick<CrapsTable, "view" | "moves" | "products" | "environmentRules" | "bet"> {
  readonly bettor: CrapsSeatView;
}

export function placing({ moves }: Advised, betId: string): Move | undefined {
  return findMove(moves, "PLACE_BET", { betId });
}

/** Says whether a boss, or a friend's bet on the other side, rules a bet out. */
function isBarred(table: Advised, { id }: BetView): boolean {
  const code = placing(table, id)?.code;
  return code === "BET_BANNED" || code === "OPPOSING_BET" || hasEffectOn(table, table.view.run?.boss?.id, "ban", id);
}

/** Says whether a boss has an effect of some kind, such as `ban`, that names a bet or its family. */
export function hasEffectOn(table: Advised, bossId: string | undefined, wanted: string, betId: string): boolean {
  const effects = table.environmentRules.get(bossId ?? "")?.effects ?? [];
  const names = effects.flatMap(({ kind, bets = [] }) => (kind === wanted ? (bets as string[]) : []));
  return names.includes(betId) || names.includes(table.bet(betId)?.family ?? "");
}

/** Lists the bets that tips suggest, best first: the core's, or if none can be made, a plain one that can. */
export function suggestedBets(table: Advised): BetView[] {
  const open = (bet: BetView): boolean => !isBarred(table, bet);
  const favoured = favouredBy(table, table.bettor.core).filter(open);
  if (favoured.some(({ flat }) => !flat)) return favoured;
  return plainBets(table).slice(0, 1);
}

/** Lists the simple bets that are not ruled out, and that work on any roll. */
export function plainBets(table: Advised): BetView[] {
  return [lineBet(table), "field", "pass", "dont-pass"]
    .flatMap((betId) => table.bet(betId) ?? [])
    .filter((bet) => !isBarred(table, bet));
}
