import { DEFAULT_REGISTRY, PROFILES } from "@boxman/catalog";
import { craps } from "@boxman/craps";
import { describe, expect, test } from "vitest";
import { followTips } from "../../../../test/tip-follower.ts";
import { tipsLast } from "./advice.ts";

const RUNS = 8;

describe.each(["standard", "original"])("on %s, a newcomer who does only what the tips say", (profile) => {
  const controller = craps.controller(DEFAULT_REGISTRY, PROFILES[profile]);
  const cores = controller.content.enabled.filter(({ def }) => def.kind === "core").map(({ id }) => id);
  const runs = cores.flatMap((core) =>
    Array.from({ length: profile === "standard" ? RUNS : 2 }, (_, run) =>
      followTips(controller, { seed: `tips-${run}`, core, goesOn: tipsLast }),
    ),
  );
  const presses = runs.flatMap((run) => run.presses);

  test("never stakes over a third of their money at once, but for the table's minimum or a bet that only the run's end can lose", () => {
    const rash = presses.filter(
      ({ staked, wealth, minimum, sevenOutsLeft, highlight }) =>
        staked > Math.max(wealth / 3, minimum) && !(sevenOutsLeft === 1 && highlight.startsWith("place-")),
    );
    expect(presses.filter(({ staked }) => staked > 0).length).toBeGreaterThan(runs.length);
    expect(rash).toEqual([]);
  });

  test("never spends over half of their bankroll, or leaves under a fifth of the target", () => {
    const purchases = presses.filter(({ spent }) => spent > 0);
    expect(purchases.length).toBeGreaterThan(runs.length / 2);
    expect(purchases.filter(({ spent, bankroll, target }) => bankroll - spent < Math.max(spent, target / 5))).toEqual(
      [],
    );
  });

  test("goes bust only by losing the least that the table takes, and usually clears the first ante", () => {
    const lastStakes = runs.flatMap(({ run, presses }) =>
      run.ended === "bust" ? presses.findLast(({ staked }) => staked > 0) : [],
    );
    expect(lastStakes.filter(({ staked, minimum }) => staked > minimum)).toEqual([]);
    expect(runs.filter(({ run }) => run.ante > 1).length).toBeGreaterThan(runs.length / 2);
  });
});
