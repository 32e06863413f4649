import { callMisterGreen, clearPreparations, react, refreshQuestions, storeCapacities } from "@boxman/engine";
import { emit } from "../events.ts";
import { activeHand, type Round } from "../round/hand.ts";
import { proceed, recountHands } from "../round/play.ts";
import { cardsLeft } from "../round/shoe.ts";
import { positionTotals } from "../run/assets.ts";
import { settleDuePositions } from "../run/finance.ts";
import { advanceRun, endIfBust } from "../run/progress.ts";
import { priceShop } from "../run/shop.ts";
import { type BlackjackTurn, liveRound, NO_AIDS, playerSeat } from "../state.ts";
import { LiveRoundContext } from "./round-context.ts";
import { notifyProducts, payRound } from "./showdown.ts";
import { freshShoe, reserveOf, shuffleIfEdited } from "./shuffling.ts";

/** Runs after every action, and plays on to the player's next decision. */
export function afterAction(turn: BlackjackTurn): void {
  const { state } = turn;
  const player = playerSeat(state)?.id;
  if (player === undefined || state.run?.ended) return;
  playOn(turn, player);
  if (state.round?.phase === "over" && !state.outcomes) endRound(turn, player, state.round);
  if (!liveRound(state)) exit(turn, player);
  if (state.run?.ended) return;
  if (!liveRound(state)) shuffleIfEdited(turn);
  quote(turn, player);
  refreshQuestions(turn, player, state.quotes.actions);
}

/** Plays a round on by itself. That may deal a split hand a card, to which products react, so it is done until none does. */
function playOn(turn: BlackjackTurn, player: string): void {
  for (let round = liveRound(turn.state); round; round = liveRound(turn.state)) {
    // An item, a silenced rule or a benching may have changed what any of the hands counts as.
    const context = new LiveRoundContext(turn, player);
    const recounted = recountHands(round, context);
    turn.state.round = round.phase === "insurance" ? recounted : proceed(recounted, context);
    if (turn.reactions.length === 0) return;
    react(turn);
  }
}

function endRound(turn: BlackjackTurn, player: string, round: Round): void {
  const { state } = turn;
  const net = payRound(turn, player, round);
  notifyProducts(turn, player, { type: "roundEnd", net });
  react(turn);
  state.played++;
  emit(turn, { type: "ROUND_ENDED", round: state.played, net, bankroll: turn.seat(player).ledger.balance });
  settleDuePositions(turn, player);
  react(turn);
  clearPreparations(turn, player);
  state.aids = NO_AIDS;
  if (state.house.some((rule) => rule.silenced))
    state.house = state.house.map((rule) => ({ ...rule, silenced: false }));
  if (state.run && !state.run.ended) advanceRun(turn, player);
  // Shuffle now and not at the deal, so that cards which are peeked at or stacked between rounds are the ones that are
  // dealt.
  if (cardsLeft(state.shoe) <= reserveOf(turn)) state.shoe = freshShoe(turn);
}

/** This is the one exit for every round's end and every departure. It calls Mister Green, or ends a run that is bust. */
export function exit(turn: BlackjackTurn, player: string): void {
  const seat = turn.seat(player);
  const wealth = seat.ledger.balance + positionTotals(seat).invested;
  if (!turn.state.run) callMisterGreen(turn, player, wealth, turn.rules.settings.table.misterGreen);
  else if (!turn.state.run.ended) endIfBust(turn, player);
}

function quote(turn: BlackjackTurn, player: string): void {
  const { slots, items } = turn.rules.settings.table;
  storeCapacities(turn, player, slots, items);
  const context = new LiveRoundContext(turn, player);
  const round = liveRound(turn.state);
  const { surrenderRate, doubleMultiplier } = context.ratesFor(round && activeHand(round));
  turn.state.quotes = { surrenderRate, doubleMultiplier, actions: context.tableActions(round) };
  if (!round) priceShop(turn, context);
}
