import {
  BENCH_PRODUCT as BENCH,
  countOf,
  formatMoney,
  MAX_MONEY,
  mulDiv,
  nameField,
  refusal,
  type Seat,
  SPECTATOR_CANNOT_EQUIP,
  type TunedProduct,
  uidField,
} from "@boxman/engine";
import { z } from "zod";
import { type Position, positionsOf } from "../run/assets.ts";
import { closePosition, openPosition, setPositions, withdrawalValue } from "../run/finance.ts";
import { listPrice } from "../run/shop.ts";
import { limitsOf, stageMinimum, stageOf } from "../run/stages.ts";
import { type BlackjackTable, type BlackjackTurn, playerAction, playerSeat } from "../state.ts";
import { cannotSpend, notBetting } from "./timing.ts";

const NOT_ON_OFFER = refusal("NOT_OFFERED", "That is not on offer.");

/** Returns the most that the bank will take or lend. The least is the product's price. */
function bankLimit(table: BlackjackTable, seat: Seat, { def }: TunedProduct): number {
  const { investLimit, credit } = table.rules.settings.bank;
  const limit = mulDiv(stageMinimum(table, stageOf(table)), def.side === "loan" ? credit : investLimit, 1);
  if (def.side !== "loan") return limit;
  const left = positionsOf(seat).reduce((sum, { terms }) => sum - (terms.side === "loan" ? terms.principal : 0), limit);
  return Math.max(0, Math.min(left, MAX_MONEY - seat.ledger.balance));
}

export const OPEN_POSITION = playerAction({
  fields: { productId: nameField, amount: z.number() },
  spectator: SPECTATOR_CANNOT_EQUIP,
  candidates: (table, seat) =>
    table.state.shop.bank.map((productId) => {
      const product = table.content.product(productId);
      const { side, name } = product.def;
      const least = listPrice(table, product.price);
      const spare = side === "loan" ? MAX_MONEY : seat.ledger.balance - limitsOf(table).minimum;
      return {
        action: { productId, amount: least },
        label: side === "loan" ? `Borrow on ${name}` : `Invest in ${name}`,
        range: { min: least, max: Math.min(spare, bankLimit(table, seat, product)), step: 1 },
      };
    }),
  refuse(table, { productId, amount }, seat) {
    const closed = notBetting(table) ?? (table.state.shop.bank.includes(productId) ? undefined : NOT_ON_OFFER);
    if (closed) return closed;
    const product = table.content.product(productId);
    const { name, side } = product.def;
    const { positions } = table.rules.settings.bank;
    if (seat.ledger.positions.length >= positions)
      return refusal("NO_ROOM", `The bank allows you ${countOf(positions, "open position")}.`);
    const least = listPrice(table, product.price);
    if (!Number.isSafeInteger(amount) || amount < least) {
      return refusal("INVALID_AMOUNT", `${name} takes a whole amount of ${formatMoney(least)} or more.`);
    }
    const limit = bankLimit(table, seat, product);
    if (amount > limit) {
      return refusal(
        "ABOVE_MAXIMUM",
        `The bank will ${side === "loan" ? "lend" : "take"} ${formatMoney(limit)} at most.`,
      );
    }
    return side === "loan" ? undefined : cannotSpend(table, seat, amount, name);
  },
  apply(turn, { productId, amount }, { id }) {
    const { shop } = turn.state;
    turn.state.shop = { ...shop, bank: shop.bank.filter((each) => each !== productId) };
    openPosition(turn, id, turn.content.product(productId), amount);
  },
});

/** Returns what closing a position now adds to the bankroll. The amount never depends on a hidden result. */
function closingCash({ rules }: BlackjackTable, { terms }: Position): number {
  return terms.side === "loan" ? -terms.owed : withdrawalValue(terms.principal, rules.settings.bank.withdrawal);
}

const positionOf = (seat: Seat, uid: number): Position | undefined =>
  positionsOf(seat).find((each) => each.uid === uid);

/** Repays a loan, or withdraws an investment, before it is due. */
export const CLOSE_POSITION = playerAction({
  fields: { uid: uidField },
  spectator: SPECTATOR_CANNOT_EQUIP,
  candidates: (table, seat) =>
    positionsOf(seat).map((position) => {
      const verb = position.terms.side === "loan" ? "Repay" : "Withdraw";
      const cash = formatMoney(Math.abs(closingCash(table, position)));
      return {
        action: { uid: position.uid },
        label: `${verb} ${table.content.product(position.id).def.name} for ${cash}`,
      };
    }),
  refuse(table, { uid }, seat) {
    const terms = positionOf(seat, uid)?.terms;
    if (!terms) return refusal("NOT_OWNED", "You have no such position.");
    return notBetting(table) ?? (terms.side === "loan" ? cannotSpend(table, seat, terms.owed, "Repaying") : undefined);
  },
  apply(turn, { uid }, seat) {
    const position = positionOf(seat, uid) as Position;
    closePosition(
      turn,
      seat.id,
      position,
      position.terms.side === "loan" ? "repaid" : "withdrawn",
      closingCash(turn, position),
    );
  },
});

/** Benching refunds an investment. A loan needs none of its product's code, so it stays owed, without interest. */
export const BENCH_PRODUCT: typeof BENCH = {
  ...BENCH,
  apply(turn: BlackjackTurn, action) {
    const seat = playerSeat(turn.state);
    const loans = (seat ? positionsOf(seat) : []).flatMap(({ terms, ...item }) =>
      item.id === action.productId && terms.side === "loan"
        ? [{ ...item, terms: { ...terms, owed: terms.principal } }]
        : [],
    );
    if (!seat || loans.length === 0) return BENCH.apply(turn, action);
    const others = positionsOf(seat).filter(({ id }) => id !== action.productId);
    setPositions(turn, seat.id, others);
    BENCH.apply(turn, action);
    setPositions(turn, seat.id, [...others, ...loans]);
  },
};
