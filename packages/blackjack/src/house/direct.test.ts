import { expect, test } from "vitest";
import { controllerWith, TestSeat } from "../../test/seat.ts";
import { basic } from "../kit/bots/basic.ts";
import { houseBudget } from "./direct.ts";
import { houseEffectSchema } from "./effects.ts";

test("a benched house rule is lifted at once and never dealt again", () => {
  const controller = controllerWith({ "run.bankroll": 1_000_000, "run.earlyExit": false });
  const seat = new TestSeat({ controller, mode: "run" });
  const ids = [...controller.content.rules.keys()];
  seat.act("CHOOSE", seat.moves("CHOOSE")[0].action).act("FORCE_RULE", { ruleId: ids[0] });
  for (const productId of ids) seat.send({ type: "BENCH_PRODUCT", productId });
  for (const _ of seat.playedBy(basic)) expect(seat.state.house).toEqual([]);
  expect(seat.state.played).toBeGreaterThan(10);
});

test("the director makes at most one change a round, before the bet, within a budget that grows", () => {
  const controller = controllerWith({ "run.bankroll": 1_000_000, "run.earlyExit": false });
  const { content } = controller;
  const kinds = new Set();
  const spent = { early: 0, late: 0 };
  for (let run = 0; run < 25; run++) {
    const seat = new TestSeat({ controller, mode: "run", seed: `house-${run}` });
    let atDeal = [];
    for (const { type } of seat.playedBy(basic)) {
      const { house, played } = seat.state;
      const ids = house.map(({ id }) => id);
      const changes = [...ids, ...atDeal].filter((id) => !ids.includes(id) || !atDeal.includes(id));
      expect(changes.length).toBeLessThanOrEqual(type === "DEAL" && played >= 3 ? 1 : 0);
      atDeal = ids;
      const cost = ids.reduce((sum, id) => sum + content.rule(id).cost, 0);
      expect(cost).toBeLessThanOrEqual(houseBudget(controller.table(seat.state)));
      const when = played < 10 ? "early" : "late";
      spent[when] = Math.max(spent[when], cost);
      for (const id of ids) for (const { kind } of content.rule(id).effects) kinds.add(kind);
    }
  }
  expect(spent).toEqual({ early: 1, late: 5 });
  expect(kinds.size).toBe(houseEffectSchema.options.length);
});
