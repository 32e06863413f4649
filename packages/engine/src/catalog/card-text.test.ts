import { expect, test } from "vitest";
import { cardText, templateProblems } from "./card-text.ts";
import { count } from "./knobs.ts";

const row = {
  text: "Lasts {rolls} {rolls|roll|rolls}, with {memory.left} {memory.left|life|lives} left.",
  knobs: { rolls: count(3) },
  memory: { left: 1 },
};

test("a word agrees with the knob or the memory that it counts", () => {
  expect(cardText(row, {})).toBe("Lasts 3 rolls, with 1 life left.");
  expect(cardText(row, { rolls: 1 }, { left: 0 })).toBe("Lasts 1 roll, with 0 lives left.");
});

test("a choice of words must name a number that the row has, and give two words", () => {
  expect(templateProblems(row)).toEqual([]);
  expect(templateProblems({ ...row, text: "{rols|roll|rolls} {rolls|s}" })).toEqual([
    "{rols} is neither a knob nor a part of the memory",
    "{rolls|s} needs two words, as in {rolls|roll|rolls}",
  ]);
});
