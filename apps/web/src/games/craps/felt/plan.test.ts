import { craps } from "@boxman/craps";
import { joinCatalogs } from "@boxman/engine";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { fewPlan } from "./few-plan.ts";
import { neighbour } from "./geometry.ts";
import { narrowPlan, widePlan } from "./plan.ts";

const ARROWS = [
  [1, 0],
  [-1, 0],
  [0, 1],
  [0, -1],
] as const;

describe.each([
  ["casino", {}, 6],
  ["quick", {}, 0],
  ["casino", { "craps.crapless": true }, 10],
])("under %s rules with %o", (rules, profile, boxNumbers) => {
  const controller = craps.controller(joinCatalogs([]), profile);
  const { bets } = controller.view(controller.initialState({ seed: "s", rules })).view;
  const numbers = bets.flatMap(({ family, number }) => (family === "place" && number ? number : []));
  const input = { numbers, needs: (betId: string) => bets.some(({ id }) => id === betId) };
  const screens = {
    wide: [widePlan(input, 2)],
    narrow: [narrowPlan(input, "line", 0.85), narrowPlan(input, "centre", 0.85)],
    squat: [narrowPlan(input, "line", 1.5), narrowPlan(input, "centre", 1.5)],
  };

  test.each(Object.entries(screens))("every bet has one spot on a %s screen", (_name, plans) => {
    const spots = plans.flatMap((plan) => plan.spots.map(({ betId }) => betId));
    expect(numbers).toHaveLength(boxNumbers);
    expect(bets.filter(({ id }) => spots.filter((betId) => betId === id).length !== 1)).toEqual([]);
  });

  test.each([0.85, 1.5, 2.3])(
    "a plan of few bets at an aspect of %d has one spot for each, inside the felt",
    (aspect) => {
      let planned = 0;
      const sets = [...bets.map((bet) => [bet]), ...fc.sample(fc.subarray([...bets], { maxLength: 5 }), { seed: 1 })];
      for (const some of sets) {
        const shown = new Set<string>(["pass", ...some.map(({ id }) => id)]);
        const plan = fewPlan({ numbers, needs: (betId) => shown.has(betId) }, shown, aspect);
        if (!plan) continue;
        planned++;
        const inside = plan.spots.filter(
          ({ box }) => box.y >= 0 && box.y + box.height <= plan.height && box.height > 0,
        );
        expect([...shown].filter((id) => inside.filter(({ betId }) => betId === id).length !== 1)).toEqual([]);
      }
      expect(planned).toBeGreaterThan(bets.length);
    },
  );

  test("the arrow keys lead from the first spot to every other", () => {
    for (const plan of Object.values(screens).flat()) {
      const spots = plan.spots.filter(({ betId }) => input.needs(betId));
      const reached = new Set(spots.slice(0, 1));
      for (const spot of reached) for (const arrow of ARROWS) reached.add(neighbour(spots, spot, arrow) ?? spot);
      expect(spots.filter((spot) => !reached.has(spot))).toEqual([]);
    }
  });
});
