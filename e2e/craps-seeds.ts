import type { CrapsView } from "@boxman/craps";
import { controllerOf, enabled, findScript, type Policy, type Script } from "./playing.ts";
import { PLAYER } from "./rest-table.ts";

export const CHEQUE = 100;

/** Bets the pass line with odds, a large cheque at a time, and buys a chip whenever the round is over and it can. */
export const passLine: Policy<CrapsView> = ({ view, moves }) => {
  const bet = (betId: string): ReturnType<Policy<CrapsView>> => {
    const move = enabled(moves, "PLACE_BET", { betId });
    const made = view.seats[0]?.positions.some((position) => position.betId === betId);
    return move?.range && !made
      ? { ...move.action, amount: Math.max(move.range.min, Math.min(CHEQUE, move.range.max)) }
      : undefined;
  };
  const between = view.phase === "ended" ? (enabled(moves, "BUY_CHIP") ?? enabled(moves, "START_ROUND")) : undefined;
  return (
    (enabled(moves, "CHOOSE") ?? between)?.action ?? bet("pass") ?? bet("pass-odds") ?? enabled(moves, "ROLL")?.action
  );
};

/** The same, but it rerolls the shop until it is nearly broke, so that a run ends soon after its first ante. */
export const spendthrift: Policy<CrapsView> = (shown) => {
  const between = shown.view.phase === "ended";
  const bought = (shown.view.seats[0]?.slots.length ?? 0) > 0;
  return (
    (between && bought
      ? (enabled(shown.moves, "REROLL_SHOP") ?? enabled(shown.moves, "START_ROUND"))?.action
      : undefined) ?? passLine(shown)
  );
};

/** A run that has reached its first shop between rounds, with the money for any two of its chips. */
export function findShop(): Script<CrapsView> {
  return findScript("craps", passLine, 30, ({ end: { view, choice } }) => {
    const prices = view.run?.shop?.offers.map(({ price }) => price) ?? [];
    const rich = (view.seats[0]?.bankroll ?? 0) >= 2 * Math.max(...prices);
    return !choice && view.phase === "ended" && prices.length > 1 && rich;
  });
}

/** A seed whose first round begins with these totals. */
export function seedRolling(...totals: number[]): string {
  const controller = controllerOf("craps");
  for (let attempt = 0; attempt < 20_000; attempt++) {
    const seed = `dice-${attempt}`;
    let played = controller.open({ seed }, PLAYER, "free");
    const rolled = totals.every((total) => {
      if (played.ok) played = controller.act(played.state, PLAYER, { type: "ROLL" });
      return played.ok && played.steps[0]?.events[0]?.total === total;
    });
    if (rolled) return seed;
  }
  throw new Error(`No round begins with ${totals.join(", ")}.`);
}
