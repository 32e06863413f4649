import { expect, test } from "vitest";
import { cardText, templateProblems } from "./card-text.ts";
import { chance, count } from "./knobs.ts";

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

test.each([
  [8, "an 8"],
  [11, "an 11"],
  [18, "an 18"],
  [85, "an 85"],
  [800, "an 800"],
  [18_000, "an 18,000"],
  [1, "a 1"],
  [110, "a 110"],
  [180, "a 180"],
  [1800, "a 1,800"],
])("the article agrees with a value of %i", (size, words) => {
  const text = "Add a {size} bonus, or an {size} tip.";
  expect(cardText({ text, knobs: { size: count(size) } }, {})).toBe(`Add ${words} bonus, or ${words} tip.`);
});

test("the article follows luck and memory, and an A that is no article is left alone", () => {
  const text = "A {odds} chance of a {memory}. A {odds} one for side A {odds}, or via {odds}.";
  expect(cardText({ text, knobs: { odds: chance(9) } }, {}, 8, 200)).toBe(
    "An 18% chance of an 8. An 18% one for side A 18%, or via 18%.",
  );
});
