import type { BetRule } from "./bet-rule.ts";
import { lineDecision } from "./line-decision.ts";
import { LOSS } from "./outcome.ts";

function withoutTravel(casino: BetRule): BetRule {
  const first =
    casino.stance === "right" ? "Wins on 11, loses on 2, 3 or 12" : "Wins on 2 or 3, pushes on 12, loses on 11";
  return {
    ...casino,
    about: `${first}, and waits through other numbers. It loses if the round ends first.`,
    decide(point, roll) {
      if (lineDecision(point, roll.total, false)) return LOSS;
      const outcome = casino.decide(point, roll);
      return outcome?.kind === "travel" ? null : outcome;
    },
  };
}

/** Returns the bets of `quick` rules. They pay as they do under `casino` rules, but none outlasts its round. */
export function quickBets(casino: readonly BetRule[]): BetRule[] {
  return casino.flatMap((bet): BetRule[] => {
    if (bet.id === "pass" || bet.id === "dont-pass") return [bet];
    if (bet.id === "come" || bet.id === "dont-come") return [withoutTravel(bet)];
    return bet.id === "field" ? [{ ...bet, made: "point" }] : [];
  });
}
