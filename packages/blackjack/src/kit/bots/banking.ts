import { type Action, type Seat, synergyTagsOf } from "@boxman/engine";
import { type BotSeat, lastingCopies, openMoves } from "@boxman/engine/kit";
import { positionTotals } from "../../run/assets.ts";
import { limitsOf } from "../../run/stages.ts";
import { type BlackjackTable, playerSeat } from "../../state.ts";
import type { Takings } from "./rehearsal.ts";
import type { Study } from "./study.ts";
import type { BlackjackWay } from "./way.ts";

/** The bot is short below the first number of bets, borrows the second, and invests what it has beyond the third. */
const [SHORT, BORROWED, KEPT] = [2, 3, 8];
const WORTH_INVESTING = 0.02;

/** Returns an investment or a loan, if the bot wants one of those on offer. */
export function bankAction(
  table: BlackjackTable,
  player: BotSeat<unknown>,
  { bank }: BlackjackWay,
  study: Study,
  { won, lost }: Takings,
): Action | undefined {
  const { state, content } = table;
  if (bank === "none" || state.shop.bank.length === 0) return undefined;
  const seat = playerSeat(state) as Seat;
  const { minimum, maximum } = limitsOf(table);
  // A race to a target is run on a few bets, of well under the maximum.
  const bet = state.run?.stage ? 2 * minimum : maximum;
  const spare = seat.ledger.balance - KEPT * bet;
  const isShort = bank !== "invests" && seat.ledger.balance < SHORT * bet && won > 1.3 * lost;
  const wantsOneOpen =
    !!state.run?.stage &&
    positionTotals(seat).invested === 0 &&
    synergyTagsOf(content, lastingCopies(seat.loadout)).has("bank");
  if (!isShort && (bank === "borrows" || (spare <= 0 && !wantsOneOpen))) return undefined;
  for (const { action, range } of openMoves(player, "OPEN_POSITION")) {
    if (!range) continue;
    const { id, def } = content.product(String(action.productId));
    if ((def.side === "loan") !== isShort) continue;
    const invested = (): number =>
      Math.max(study.returnOn(id) > WORTH_INVESTING ? spare : 0, wantsOneOpen ? range.min : 0);
    const wanted = isShort ? BORROWED * bet : invested();
    if (wanted >= range.min) return { ...action, amount: Math.min(range.max, wanted) };
  }
  return undefined;
}
