import {
  type Draws,
  MAX_MONEY,
  mulDiv,
  NO_LUCK,
  newCopy,
  type Owned,
  resaleValue,
  Stream,
  sell,
  sellable,
  type TunedProduct,
} from "@boxman/engine";
import { type Closing, emit } from "../events.ts";
import type { Maturing } from "../products/facts.ts";
import { guardTerms } from "../products/position-terms.ts";
import { profitSeam } from "../products/seams.ts";
import type { BlackjackTurn } from "../state.ts";
import {
  type Investment,
  type Loan,
  type Position,
  positionsOf,
  recordSince,
  type SealedInvestment,
} from "./assets.ts";
import { endRun } from "./progress.ts";

/**
 * Returns the random stream for one financial product in one round. Nothing else reads this stream and luck does not
 * affect it, so a hidden result is the same whatever else was bought, and in whatever order.
 */
function financeDraws({ state }: BlackjackTurn, hook: string, id: string): Draws {
  return new Stream(state.seed, `finance:${hook}:${state.played}:${id}`);
}

function runHook<T>(
  turn: BlackjackTurn,
  player: string,
  item: Owned,
  hook: string,
  input: unknown,
  guard: (output: unknown) => T,
): T {
  const rng = turn.hookDraws(financeDraws(turn, hook, item.id)).begin(NO_LUCK);
  return turn.call(player, item, { hook, input: [input], guard, rng });
}

export function setPositions(turn: BlackjackTurn, player: string, positions: readonly Position[]): void {
  const seat = turn.edit(player);
  seat.ledger = { balance: seat.ledger.balance, positions };
}

export function openPosition(turn: BlackjackTurn, player: string, product: TunedProduct, principal: number): void {
  const { id, def } = product;
  const item = newCopy(turn, product, def.side === "loan" ? 0 : principal);
  const asked = runHook(turn, player, item, "onOpen", principal, (output) => guardTerms(output, def.side, principal));
  const due = turn.state.played + asked.rounds;
  const { wins, losses, naturals } = turn.state.tally;
  const terms: SealedInvestment | Loan =
    "owed" in asked
      ? { side: "loan", principal, due, owed: asked.owed, consequence: asked.consequence, penalty: asked.penalty ?? 0 }
      : { side: "investment", principal, due, secret: asked.secret ?? 0, opened: { wins, losses, naturals } };
  turn.post(player, terms.side === "loan" ? principal : -principal, terms.side, id);
  setPositions(turn, player, [...positionsOf(turn.seat(player)), { ...item, terms }]);
  emit(turn, { type: "GAINED", player, product: id, how: "bought" });
  emit(turn, { type: "POSITION_OPENED", product: id, principal, due });
}

/** Takes a position off the ledger for `cash`, which is negative where a loan is repaid. */
export function closePosition(
  turn: BlackjackTurn,
  player: string,
  { uid, id, terms }: Position,
  how: Closing,
  cash: number,
): void {
  setPositions(
    turn,
    player,
    positionsOf(turn.seat(player)).filter((each) => each.uid !== uid),
  );
  const { side, principal } = terms;
  const posted = turn.post(player, cash, how, id);
  emit(turn, {
    type: "POSITION_CLOSED",
    product: id,
    how,
    principal,
    profit: side === "loan" ? posted + principal : posted - principal,
  });
}

export function withdrawalValue(principal: number, share: number): number {
  return mulDiv(principal, share, 100);
}

/** Settles the positions that are due at the end of a round. Investments come first, so that they can pay the loans. */
export function settleDuePositions(turn: BlackjackTurn, player: string): void {
  const due = positionsOf(turn.seat(player)).filter(({ terms }) => terms.due <= turn.state.played);
  for (const position of due) if (position.terms.side === "investment") mature(turn, player, position, position.terms);
  for (const position of due) {
    if (position.terms.side === "loan" && !turn.state.run?.ended) collect(turn, player, position, position.terms);
  }
}

function mature(turn: BlackjackTurn, player: string, position: Position, terms: Investment): void {
  const { principal, secret } = terms as SealedInvestment;
  const maturing: Maturing = { principal, secret, ...recordSince(terms, turn.state.tally) };
  const own = runHook(turn, player, position, "onMature", maturing, (output) =>
    profitSeam("onMature", principal).guard(output, 0),
  );
  const facts = { investment: { id: position.id, principal } };
  const profit = turn.fold(player, profitSeam("investmentProfit", principal), own, { facts });
  closePosition(turn, player, position, "matured", principal + profit);
}

function collect(turn: BlackjackTurn, player: string, position: Position, loan: Loan): void {
  const { owed, consequence, penalty } = loan;
  const short = (): boolean => turn.seat(player).ledger.balance < owed;
  if (short()) {
    emit(turn, { type: "DEFAULTED", product: position.id, owed, consequence });
    if (consequence === "seize") seize(turn, player, short);
  }
  if (!short()) closePosition(turn, player, position, "repaid", -owed);
  else if (consequence !== "compound" && turn.state.run) endRun(turn, "defaulted");
  else {
    const terms = { ...loan, owed: Math.min(MAX_MONEY, owed + mulDiv(owed, penalty, 100)), due: turn.state.played + 1 };
    setPositions(
      turn,
      player,
      positionsOf(turn.seat(player)).map((each) => (each.uid === position.uid ? { ...each, terms } : each)),
    );
  }
}

/** The bank withdraws the investments and then sells the products, most valuable first, until the debt is covered. */
function seize(turn: BlackjackTurn, player: string, short: () => boolean): void {
  for (const position of positionsOf(turn.seat(player))) {
    if (position.terms.side === "loan" || !short()) continue;
    const cash = withdrawalValue(position.terms.principal, turn.rules.settings.bank.withdrawal);
    closePosition(turn, player, position, "withdrawn", cash);
  }
  while (short()) {
    const worth = (item: Owned): number => resaleValue(turn.content, item);
    const [dearest] = sellable(turn.content, turn.seat(player)).sort((a, b) => worth(b) - worth(a));
    if (!dearest) return;
    sell(turn, player, dearest.uid);
  }
}
