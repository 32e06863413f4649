import type { Chip, CrapsProduct, CrapsRule, Read } from "@boxman/craps";
import type { Knobs } from "@boxman/engine";
import type { BlackjackProduct, BlackjackRead, BlackjackRule } from "./blackjack/product.ts";

type NoKnobs = Record<never, never>;

/**
 * Declares a craps chip: its row and its hooks. Export it as the default of a file in `chips/`.
 * @example
 * export default defineChip({
 *   id: "six-appeal",
 *   name: "Six Appeal",
 *   side: "bettor",
 *   knobs: { bonus: percent(50) },
 *   text: "Winning place bets on the 6 pay {bonus} more.",
 *   onPostResolve: (events, { knobs }) =>
 *     events.map((e) => (e.kind === "win" && e.betId === "place-6" ? boost(e, knobs.bonus) : e)),
 * });
 */
export function defineChip<K extends Knobs = NoKnobs, M = null, R extends Read = never>(
  chip: Chip<K, M, R>,
): Chip<K, M, R> & { readonly kind: "permanent" } {
  return { ...chip, kind: "permanent" };
}

/**
 * Declares a product that is not a chip. It is for craps unless it says `game: "blackjack"`. Export it as the default
 * of a file in `products/`.
 * @example
 * export default defineProduct({
 *   id: "tip-jar",
 *   name: "Tip Jar",
 *   kind: "permanent",
 *   knobs: { tip: money(50) },
 *   text: "Each blind pays {tip} more.",
 *   blindReward: (reward, { knobs }) => reward + knobs.tip,
 * });
 */
export function defineProduct<K extends Knobs = NoKnobs, M = null, R extends Read | BlackjackRead = never>(
  product: CrapsProduct<K, M, R & Read> | BlackjackProduct<K, M, R & BlackjackRead>,
): typeof product {
  return product;
}

/**
 * Declares a boss or a house rule that has hooks. It is for craps unless it says `game: "blackjack"`. Export it as the
 * default of a file in `rules/`.
 * @example
 * export default defineRule({
 *   id: "the-toll",
 *   name: "The Toll",
 *   side: "bettor",
 *   knobs: { toll: money(5) },
 *   text: "Each roll costs {toll}.",
 *   onRoll: (_event, { knobs }) => [pay(knobs.toll)],
 * });
 */
export function defineRule<K extends Knobs = NoKnobs, M = null, R extends Read | BlackjackRead = never>(
  rule: CrapsRule<K, M, R & Read> | BlackjackRule<K, M, R & BlackjackRead>,
): typeof rule {
  return rule;
}
