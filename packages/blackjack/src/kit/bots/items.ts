import type { Action, Owned, Seat, SeatState } from "@boxman/engine";
import { type BotSeat, highest, openMoves } from "@boxman/engine/kit";
import { activeHand } from "../../round/hand.ts";
import { type BlackjackPublicState, liveRound, playerSeat } from "../../state.ts";
import type { Sight } from "../solved-strategy.ts";
import type { Bet } from "./bets.ts";
import type { Forecast } from "./forecast.ts";
import type { Lookahead } from "./lookahead.ts";
import { isForShop, isInTrouble, isMomentFor, knowsUse } from "./moments.ts";
import { oddsOf } from "./outlook.ts";

/** A consumable is used once it would add this share of what holding it is worth. */
const GOOD_ENOUGH = 0.5;
/** A consumable seldom adds more than this share of the difference between winning and losing. */
const MOST_ADDED = 0.5;

/**
 * Lists the consumables that can be used now and whose moment has come. Looking ahead is costly, so even a careful bot goes
 * first by the tags. It tries one whose tags it does not know on any hand that has not drawn or is in trouble.
 */
export function itemsDue(
  { study, isCareful }: Forecast,
  seat: BotSeat<unknown>,
  known: SeatState,
  sight?: Sight,
): Owned[] {
  const state = known.state as BlackjackPublicState;
  const round = liveRound(state);
  const triesAny = isCareful && (!round || activeHand(round).cards.length === 2 || isInTrouble(round));
  const due = (playerSeat(state) as Seat).holdings.items.filter(({ id }) => {
    const { def } = study.controller.content.product(id);
    return !isForShop(def) && (knowsUse(def) ? isMomentFor(def, round, sight) : triesAny);
  });
  const moves = due.length > 0 ? openMoves(seat, "USE_ITEM") : [];
  return due.filter(({ uid }) => moves.some(({ action }) => action.uid === uid));
}

/** Returns the best use of any of some consumables, unless each is worth more if it is kept. */
export function bestUse(
  forecast: Forecast,
  state: BlackjackPublicState,
  items: readonly Owned[],
  { stake, worth }: Bet,
  lookAhead: () => Lookahead,
): Action | undefined {
  const odds = oddsOf(forecast.outlook(state));
  let lookahead: Lookahead | undefined;
  const uses = items.flatMap((item) => {
    const kept = GOOD_ENOUGH * forecast.itemValue(forecast.study.controller.table(state), item.id, odds);
    const wanted = Math.max(0, worth(0) - worth(-kept));
    if (MOST_ADDED * (worth(odds * stake) - worth(-stake)) < wanted) return [];
    lookahead ??= lookAhead();
    const use = lookahead.bestUse(item);
    return use && use.gain > wanted ? use : [];
  });
  return highest(uses, ({ gain }) => gain)?.action;
}
