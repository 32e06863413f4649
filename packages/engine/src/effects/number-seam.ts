import { formatMoney } from "../money.ts";
import { BoxmanError } from "../refusal.ts";
import type { Seam } from "./fold.ts";

/** Makes the seam for a hook that changes one whole number. A result outside the range is clamped to it. */
export function numberSeam(hook: string, min: number, max: number): Seam<number> {
  return {
    hook,
    guard(output) {
      if (typeof output === "number" && Number.isInteger(output)) return Math.max(min, Math.min(max, output));
      const range = `${formatMoney(min)} to ${formatMoney(max)}`;
      throw new BoxmanError("INVALID_NUMBER", `${hook} must return a whole number (${range}), not ${String(output)}.`);
    },
  };
}
