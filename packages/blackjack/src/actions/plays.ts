import { cannotAfford, formatMoney, mulDiv, type Refusal, refusal, type Seat, type SeatAction } from "@boxman/engine";
import { z } from "zod";
import { emit } from "../events.ts";
import { conditionsOf } from "../house/conditions.ts";
import { activeHand, type PublicRound, type Round } from "../round/hand.ts";
import { cannotDouble, cannotHit, cannotSplit, cannotSurrender } from "../round/legality.ts";
import { checkHole, deal, double, hit, insuranceStake, split, stand, surrender } from "../round/play.ts";
import { positionsOf } from "../run/assets.ts";
import { closeShop } from "../run/shop.ts";
import { limitsOf } from "../run/stages.ts";
import { type BlackjackTable, type BlackjackTurn, type Phase, playerAction } from "../state.ts";
import { LiveRoundContext } from "../table/round-context.ts";
import { notifyProducts } from "../table/showdown.ts";
import { notBetting, notDuring } from "./timing.ts";

const SPECTATOR_CANNOT_BET = refusal("SPECTATOR_CANNOT_BET", "Spectators cannot play a hand.");

/** A player with less than the minimum may go all in. */
function betRange(table: BlackjackTable, { ledger }: Seat): { min: number; max: number } {
  const { minimum, maximum } = limitsOf(table);
  return { min: Math.max(1, Math.min(minimum, ledger.balance)), max: Math.min(maximum, ledger.balance) };
}

function allInvested({ content }: BlackjackTable, seat: Seat): Refusal | undefined {
  const investments = seat.ledger.balance > 0 ? [] : positionsOf(seat).filter(({ terms }) => terms.side !== "loan");
  if (investments.length === 0) return undefined;
  const names = investments.map(({ id }) => content.product(id).def.name).join(" or ");
  return refusal("INSUFFICIENT_FUNDS", `All your money is invested. Withdraw ${names} to keep playing.`);
}

export const DEAL = playerAction({
  fields: { amount: z.number() },
  spectator: SPECTATOR_CANNOT_BET,
  candidates(table, seat) {
    const { min, max } = betRange(table, seat);
    const amount = Math.max(min, Math.min(max, table.state.lastBet));
    return [{ action: { amount }, label: "Bet and deal", range: { min, max, step: 1 } }];
  },
  refuse(table, { amount }, seat) {
    const closed = notBetting(table) ?? allInvested(table, seat);
    if (closed) return closed;
    if (!Number.isSafeInteger(amount) || amount < 1)
      return refusal("INVALID_AMOUNT", "A bet is a whole number above 0.");
    const { minimum, maximum } = limitsOf(table);
    if (amount > maximum) return refusal("ABOVE_MAXIMUM", `The maximum bet is ${formatMoney(maximum)}.`);
    if (amount >= betRange(table, seat).min) return cannotAfford(seat, amount, "That bet");
    const allIn = seat.ledger.balance < minimum ? `, or all ${formatMoney(seat.ledger.balance)} that you have` : "";
    return refusal("BELOW_MINIMUM", `The minimum bet is ${formatMoney(minimum)}${allIn}.`);
  },
  apply(turn, { amount }, { id }) {
    emit(turn, { type: "ROUND_STARTED", round: turn.state.played + 1, stake: amount });
    closeShop(turn);
    turn.post(id, -amount, "stake", "hand");
    notifyProducts(turn, id, { type: "deal", stake: amount });
    turn.state.lastBet = amount;
    turn.state.outcomes = null;
    turn.state.round = deal(new LiveRoundContext(turn, id), amount);
  },
});

/** Describes a decision that the player makes in the middle of a round. */
interface Play {
  readonly phases: readonly Phase[];
  /** The move has this label outside those phases. */
  readonly name: string;
  label?(round: PublicRound, table: BlackjackTable, seat: Seat): string;
  refuse?(round: PublicRound, table: BlackjackTable, seat: Seat): Refusal | undefined;
  play(round: Round, context: LiveRoundContext, turn: BlackjackTurn, seat: Seat): Round;
}

function playAction({ phases, name, label, refuse, play }: Play): SeatAction<BlackjackTable, BlackjackTurn> {
  const roundOf = ({ state }: BlackjackTable): PublicRound => state.round as PublicRound;
  return playerAction({
    spectator: SPECTATOR_CANNOT_BET,
    candidates: (table, seat) => [
      { label: label && !notDuring(table, ...phases) ? label(roundOf(table), table, seat) : name },
    ],
    refuse: (table, _action, seat) => notDuring(table, ...phases) ?? refuse?.(roundOf(table), table, seat),
    apply(turn, _action, seat) {
      turn.state.round = play(turn.state.round as Round, new LiveRoundContext(turn, seat.id), turn, seat);
    },
  });
}

/**
 * Returns the stake that a double adds. If products raise the multiplier past what the player can pay, it is all their
 * cash.
 */
function doubleRaise(round: PublicRound, { state }: BlackjackTable, seat: Seat): number {
  const { stake } = activeHand(round);
  return Math.max(stake, Math.min(stake * (state.quotes.doubleMultiplier - 1), seat.ledger.balance));
}

const premium = (round: PublicRound): number => insuranceStake(activeHand(round).stake);

export const HIT = playAction({
  phases: ["playing"],
  name: "Hit",
  refuse: (round, table) => cannotHit(round, conditionsOf(table)),
  play: hit,
});

export const STAND = playAction({
  phases: ["playing", "busted"],
  name: "Stand",
  label: ({ phase }) => (phase === "busted" ? "Accept the bust" : "Stand"),
  play: stand,
});

export const DOUBLE = playAction({
  phases: ["playing"],
  name: "Double",
  label: (round, table, seat) => `Double for ${formatMoney(doubleRaise(round, table, seat))}`,
  refuse: (round, table, seat) =>
    cannotDouble(round, conditionsOf(table)) ?? cannotAfford(seat, activeHand(round).stake, "Doubling"),
  play: (round, context, turn, seat) =>
    double(round, context, -turn.post(seat.id, -doubleRaise(round, turn, seat), "stake", "double")),
});

export const SPLIT = playAction({
  phases: ["playing"],
  name: "Split",
  refuse: (round, table, seat) =>
    cannotSplit(round, conditionsOf(table)) ?? cannotAfford(seat, activeHand(round).stake, "Splitting"),
  play(round, context, turn, seat) {
    turn.post(seat.id, -activeHand(round).stake, "stake", "split");
    emit(turn, { type: "SPLIT", hand: round.active });
    return split(round, context);
  },
});

export const SURRENDER = playAction({
  phases: ["playing"],
  name: "Surrender",
  label: (round, { state }) =>
    `Surrender and keep ${formatMoney(mulDiv(activeHand(round).stake, state.quotes.surrenderRate, 100))}`,
  refuse: (round, table) => cannotSurrender(round, conditionsOf(table)),
  play: (round, context, { state }) => surrender(round, context, state.quotes.surrenderRate),
});

export const INSURE = playAction({
  phases: ["insurance"],
  name: "Insure",
  label: (round) => `Insure for ${formatMoney(premium(round))}`,
  refuse: (round, _table, seat) => cannotAfford(seat, premium(round), "Insurance"),
  play: (round, context, turn, seat) =>
    checkHole(round, context, -turn.post(seat.id, -premium(round), "stake", "insurance")),
});

export const DECLINE_INSURANCE = playAction({
  phases: ["insurance"],
  name: "No insurance",
  play: (round, context) => checkHole(round, context, 0),
});
