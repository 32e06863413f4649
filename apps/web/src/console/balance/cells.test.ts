import { flag, percent, times } from "@boxman/engine";
import { expect, it } from "vitest";
import { calculate, cellsIn, paste } from "./cells.ts";

const rows = Object.entries({ bonus: percent(50, { max: 100 }), growth: times(1.5), on: flag(true, "On") }).map(
  ([key, knob]) => ({ key, knob }),
);
const profiles = ["easy", "hard"];
const from = (row, column, reach = { row, column }) => ({ anchor: { row, column }, reach });

it("lays a pasted block from the corner, skips its blanks, and stores no default", () => {
  expect(
    paste(
      [
        ["60%", "50"],
        ["", "×2"],
      ],
      from(0, 0),
      rows,
      profiles,
      {},
    ),
  ).toEqual({
    changes: { "value:easy:bonus": 60, "value:hard:bonus": null, "value:hard:growth": 2 },
  });
});

it("fills a selection with one pasted value", () => {
  expect(paste([["no"]], from(2, 1, { row: 2, column: 0 }), rows, profiles, {})).toEqual({
    changes: { "value:easy:on": false, "value:hard:on": false },
  });
});

it("pastes nothing of a block that has a bad value or does not fit", () => {
  expect(paste([["60"], ["lots"]], from(0, 0), rows, profiles, {})).toEqual({ problem: "growth must be a number." });
  expect(paste([["60", "70"]], from(0, 1), rows, profiles, {})).toEqual({
    problem: "A block of 1 by 2 does not fit here.",
  });
});

it("rounds a bulk change as each knob needs, and refuses one that leaves a range", () => {
  const cells = cellsIn(from(0, 0, { row: 2, column: 0 }), rows, profiles).flat();
  expect(calculate(cells, { "value:easy:bonus": 33 }, "scale", 10)).toEqual({
    changes: { "value:easy:bonus": 36, "value:easy:growth": 1.65 },
  });
  expect(calculate(cells, {}, "multiply", 3)).toEqual({ problem: "bonus must be from 0% to 100%, not 150." });
});
