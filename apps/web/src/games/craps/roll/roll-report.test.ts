import { expect, it } from "vitest";
import { outcomeOf } from "./roll-report.ts";

const lost = (stake) => ({ kind: "loss", stake, payout: 0, principalLost: stake });
const won = (stake) => ({ kind: "win", stake, payout: stake, principalLost: 0 });

it("bets that share a spot show what they came to between them", () => {
  expect(outcomeOf([])).toBeUndefined();
  expect(outcomeOf([lost(10), lost(10), lost(10)])).toEqual({ kind: "loss", text: "−30" });
  expect(outcomeOf([lost(10), won(25)])).toEqual({ kind: "win", text: "+15" });
  expect(outcomeOf([lost(10), won(10)])).toEqual({ kind: "push", text: "Even" });
});
