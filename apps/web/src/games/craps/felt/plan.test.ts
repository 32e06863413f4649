import { craps } from "@boxman/craps";
import { joinCatalogs } from "@boxman/engine";
import { describe, expect, test } from "vitest";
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

  test("the arrow keys lead from the first spot to every other", () => {
    for (const plan of Object.values(screens).flat()) {
      const spots = plan.spots.filter(({ betId }) => input.needs(betId));
      const reached = new Set(spots.slice(0, 1));
      for (const spot of reached) for (const arrow of ARROWS) reached.add(neighbour(spots, spot, arrow) ?? spot);
      expect(spots.filter((spot) => !reached.has(spot))).toEqual([]);
    }
  });
});
