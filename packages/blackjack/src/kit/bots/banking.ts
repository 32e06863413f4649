import { type Action, type Seat, synergyTagsOf } from "@boxman/engine";
import { type BotSeat, lastingCopies, openMoves } from "@boxman/engine/kit";
import { limitsOf } from "../../run/stages.ts";
import { type BlackjackTable, playerSeat } from "../../state.ts";
import type { Forecast } from "./forecast.ts";
import { returnOn } from "./trials.ts";

/** Without targets, the bot is short below the first number of bets, borrows the second, and invests what it has beyond the third. */
const [SHORT, BORROWED, KEPT] = [2, 3, 8];
/** With targets, it is short below this share of the target, and borrows all that it may. */
const SHORT_OF_TARGET = 0.25;
/** It borrows only with at least these odds, and invests only for at least this return. */
const WORTH_BORROWING = 1.3;
const WORTH_INVESTING = 0.02;

/** Returns an investment or a loan, if the bot wants one of those on offer. */
export function bankAction(
  table: BlackjackTable,
  player: BotSeat<unknown>,
  { way, study }: Forecast,
  odds: number,
): Action | undefined {
  const { state, content } = table;
  if (way.bank === "none" || state.shop.bank.length === 0) return undefined;
  const { ledger, loadout } = playerSeat(state) as Seat;
  const { maximum } = limitsOf(table);
  const target = state.run?.stage?.target;
  const isShort = ledger.balance < (target ? SHORT_OF_TARGET * target : SHORT * maximum);
  const borrowed = way.bank !== "invests" && isShort && odds > WORTH_BORROWING ? (target ?? BORROWED * maximum) : 0;
  const spare = way.bank === "borrows" || target ? 0 : ledger.balance - KEPT * maximum;
  // Some products work only while a position is open.
  const wantsOneOpen = ledger.positions.length === 0 && synergyTagsOf(content, lastingCopies(loadout)).has("bank");
  if (borrowed === 0 && spare <= 0 && !wantsOneOpen) return undefined;
  for (const { action, range } of openMoves(player, "OPEN_POSITION")) {
    if (!range) continue;
    const { id, def } = content.product(String(action.productId));
    const usual = def.side === "loan" ? borrowed : spare > 0 && returnOn(study, id) > WORTH_INVESTING ? spare : 0;
    const wanted = Math.max(usual, wantsOneOpen ? range.min : 0);
    if (wanted >= range.min) return { ...action, amount: Math.min(range.max, wanted) };
  }
  return undefined;
}
