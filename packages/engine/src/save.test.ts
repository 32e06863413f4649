import { expect, test } from "vitest";
import { readSave, writeSave } from "./save.ts";

const SAVE = { state: { version: 1, seed: "é" }, profile: { "toy.rounds": 3 }, packs: [] };

test("a save opens as it was written, even after an editor has laid it out anew", () => {
  expect(readSave(writeSave(SAVE))).toEqual(SAVE);
  expect(readSave(JSON.stringify(JSON.parse(writeSave(SAVE)), null, 2).replaceAll("\n", "\r\n"))).toEqual(SAVE);
});

test.each([
  ["DAMAGED_SAVE", ""],
  ["DAMAGED_SAVE", "[]"],
  ["DAMAGED_SAVE", '{"format":"boxman-save","version":1}'],
  ["DAMAGED_SAVE", writeSave(SAVE).replace('rounds":3', 'rounds":4')],
  ["NEWER_SAVE", writeSave({ ...SAVE, state: { version: 2 } })],
])("%s for %j", (code, text) => expect(() => readSave(text)).toThrow(expect.objectContaining({ code })));
