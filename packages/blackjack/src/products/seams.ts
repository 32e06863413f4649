import { BoxmanError, isMoney, isRecord, MAX_MONEY, numberSeam, type Seam } from "@boxman/engine";
import { type CardValues, HIGHEST_CARD, HIGHEST_LIMIT, LOWEST_LIMIT } from "../round/count.ts";
import { RESULTS, type Settlement } from "../round/settlement.ts";

const HIGHEST_TOTAL = 99;

export const BUST_LIMIT = numberSeam("bustLimit", LOWEST_LIMIT, HIGHEST_LIMIT);
export const RECOGNITION = numberSeam("recognition", 0, HIGHEST_TOTAL);
export const SURRENDER_RATE = numberSeam("surrenderRate", 0, 100);
export const DOUBLE_MULTIPLIER = numberSeam("doubleMultiplier", 2, 10);
export const PRICE = numberSeam("shopPrice", 1, MAX_MONEY);
export const SHOP_SLOTS = numberSeam("shopSlots", 0, 8);
export const FREE_REROLLS = numberSeam("freeRerolls", 0, 8);

/** A position can lose its principal and no more. */
export function profitSeam(hook: "onMature" | "investmentProfit", principal: number): Seam<number> {
  return numberSeam(hook, -principal, MAX_MONEY - principal);
}

export const CARD_VALUE: Seam<CardValues> = {
  hook: "cardValue",
  guard(output, input) {
    if (output === input) return input;
    // Drop duplicates without a fault, because a product that copies its neighbour adds the same value again.
    const values = Array.isArray(output) && output.length <= 2 * HIGHEST_CARD ? [...new Set(output)] : [];
    const fits = (value: unknown): boolean =>
      Number.isInteger(value) && Number(value) >= 0 && Number(value) <= HIGHEST_CARD;
    if (values.length > 0 && values.every(fits)) return values;
    throw new BoxmanError(
      "INVALID_CARD_VALUE",
      `cardValue must return a list of whole numbers from 0 to ${HIGHEST_CARD}.`,
    );
  },
};

export const NATURAL: Seam<boolean> = {
  hook: "natural",
  guard(output) {
    if (typeof output === "boolean") return output;
    throw new BoxmanError("INVALID_NATURAL", `natural must return true or false, not ${String(output)}.`);
  },
};

export const SETTLEMENT: Seam<Settlement> = {
  hook: "settlement",
  guard(output, input) {
    if (output === input) return input;
    const broken = (rule: string): BoxmanError => new BoxmanError("INVALID_SETTLEMENT", `settlement ${rule}.`);
    if (!isRecord(output)) throw broken("must return a settlement");
    const { stake, payout, returned } = output;
    const result = RESULTS.find((each) => each === output.result);
    if (!result) throw broken(`must return a result of ${RESULTS.join(", ")}`);
    if (stake !== input.stake) throw broken("cannot change the stake");
    if (!isMoney(payout) || !isMoney(returned)) throw broken("must return whole amounts that are not negative");
    if (payout > 0 && result !== "win") throw broken("can pay only on a win");
    if (returned > stake) throw broken("cannot return more than the stake");
    if (returned < stake && result !== "loss") throw broken(`must return the whole stake on a ${result}`);
    return { result, stake, payout, returned };
  },
};

/** These hooks are folded through the core, the permanents by slot, and then the preparations. */
export const FOLDED_HOOKS = [
  "bustLimit",
  "cardValue",
  "recognition",
  "natural",
  "settlement",
  "surrenderRate",
  "doubleMultiplier",
  "shopPrice",
  "shopSlots",
  "freeRerolls",
  "investmentProfit",
] as const;

/** A financial product runs these hooks for its own position only. */
export const FINANCIAL_HOOKS = ["onOpen", "onMature"] as const;
