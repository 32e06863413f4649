import { expect, it } from "vitest";
import { artIn, withArt } from "./art-field.ts";

it.each([
  ['defineChip({\n  id: "a",\n  name: "A" })', 'defineChip({\n  id: "a",\n  art: "art/$&.png",\n  name: "A" })'],
  ['{\n  "name": "A",\n  "id": "a"\n}', '{\n  "name": "A",\n  "id": "a",\n  "art": "art/$&.png"\n}'],
  ["defineChip({ id: 'a', art: './art/b.svg' })", `defineChip({ id: 'a', art: "art/$&.png" })`],
  ["defineChip({ art: FACE, id })", 'defineChip({ art: "art/$&.png", id })'],
  [
    'const b = { id: "b" }; defineChip({ id: "a", text: "Pop art: 5", knobs: { art: count(5) } })',
    'const b = { id: "b" }; defineChip({ id: "a", art: "art/$&.png", text: "Pop art: 5", knobs: { art: count(5) } })',
  ],
])("setting a row's art changes nothing else: %#", (before, after) => {
  expect(withArt(before, "art/$&.png")).toBe(after);
  expect(artIn(after)).toBe("art/$&.png");
});
