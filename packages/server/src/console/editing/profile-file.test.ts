import { flag, money, option, percent, times } from "@boxman/engine";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { knobText, readKnob } from "./knob-text.ts";
import { changesTo, profileFormatOf, readProfileFile, writeProfile } from "./profile-file.ts";

const KNOBS = {
  "pack/chip.bonus": percent(25, { label: '=HYPERLINK("x")' }),
  "game.run.firstTarget": money(1500, { max: 1e15 }),
  "game.run.growth": times(2),
  "pack/chip.enabled": flag(true, "In the game"),
  "pack/chip.rarity": option("common", ["common", "rare"], "Rarity"),
};
const keys = new Map(Object.entries(KNOBS).map(([key, knob]) => [key, { knob, game: "game" }]));
const VALUES = { "pack/chip.bonus": 50, "game.run.firstTarget": 1000, "game.run.growth": 1.5 };

const sheet = (header, [bonus, target, growth], delimiter = ",", newline = "\n") =>
  [header, ...Object.keys(VALUES).map((key, row) => key + delimiter + [bonus, target, growth][row])].join(newline);
const clean = sheet("key,value", ["50", "1000", "1.5"]);

describe("a sheet that has been through a spreadsheet reads as the clean one", () => {
  test.each([
    ["clean", clean],
    ["a byte-order mark and CRLF", `\uFEFF${clean.replaceAll("\n", "\r\n")}\r\n`],
    ["semicolons and decimal commas", sheet("key;value", ["50,00", "1.000", "1,5"], ";")],
    ["spaces between thousands", sheet("key;value", ["50\u00a0%", "1\u202f000,00 €", "1,50"], ";")],
    ["quoted decimal commas", sheet("key,value", ["50", '"1.000"', '"1,5"'])],
    ["units and thousands", sheet("key,value", ["50%", '"1,000"', "×1.5"])],
    ["tabs", sheet("key\tvalue", ["50", "$1,000.00", "1.5x"], "\t")],
    ["an exponent", sheet("key,value", ["50", "1E+03", "1.5"])],
    ["a title and blank rows", `sep=,\nBalance; spring,,\n\n${clean.replaceAll("\n", "\n,,\n\n")}`],
    ["no header", clean.replace("key,value\n", "")],
    [
      "reordered and recased columns",
      " VALUE ,Notes,Key\n50,a,PACK/CHIP.BONUS\n1000,,game.run.firsttarget\n1.5,b,game.run.growth",
    ],
  ])("%s", (_, text) => {
    expect(readProfileFile("csv", text, keys)).toEqual({ values: VALUES, problems: [] });
  });
});

describe("a file that is wrong or ambiguous gives no values, and names the row and the cause", () => {
  test.each([
    [`${clean}\npack/chip.bonsu,5`, 'Row 5: There is no key "pack/chip.bonsu". Did you mean "pack/chip.bonus"?'],
    [sheet("key;value", ["50", "1,000", "2"], ";"), "Row 3: game.run.firstTarget is ambiguous: write 1000 or 1"],
    [sheet("key;value", ["50", "1,000", "1,5"], ";"), "Row 3: game.run.firstTarget is ambiguous"],
    [sheet("key,value", ["50", "1.000", "1.5"]), "Row 3: game.run.firstTarget is ambiguous"],
    [sheet("key,value", ["50", "1,000", "2"]), "Row 3: it has too many cells. If 1,000 is one number"],
    [sheet("key,value", ["0.5", "1000", "2"]), "Row 2: pack/chip.bonus must be a whole percentage"],
    [sheet("key,value", ["5000", "1000", "2"]), "Row 2: pack/chip.bonus must be from 0% to 1,000%"],
    [sheet("key,value", ["50", "1.23457E+12", "2"]), "Row 3: game.run.firstTarget must be written in full"],
    [sheet("key,value", ["50", "1000", "150%"]), 'Row 4: game.run.growth must be a number without "%"'],
    [sheet("key,value", ["50", "1000", "01.05.2027"]), "Row 4: game.run.growth must be a number"],
    [sheet("key,value", ["", "1000", "2"]), "Row 2: pack/chip.bonus has no value."],
    [sheet("key,value", ['"50', "1000", "2"]), "Row 2: a quotation mark is not closed."],
    [`${clean}\npack/chip.bonus,60`, "Row 5: pack/chip.bonus is given twice, as 50 and as 60."],
    ["key,value,Value\npack/chip.bonus,1,2", "Row 1: two columns are called value."],
    ["", "No row names the columns"],
    [Buffer.from(clean, "utf16le").toString(), "not UTF-8"],
  ])("%j", (text, cause) => {
    const { values, problems } = readProfileFile("csv", text, keys);
    expect(values).toEqual({});
    expect(problems[0].message).toContain(cause);
  });

  test.each([
    ["{", "INVALID_JSON"],
    ["[1]", "INVALID_JSON"],
    ['{"game": {"run": {"firstTarget": 900}}}', "INVALID_JSON"],
    ['{"pack/chip.bonus": 60, "pack/chip.bonus": 50}', "DUPLICATE_KEY"],
    ['{"__proto__": 1}', "UNKNOWN_KEY"],
    ['{"pack/chip.bonus": null}', "INVALID_VALUE"],
  ])("%s", (text, code) => {
    expect(readProfileFile("json", text, keys)).toMatchObject({ values: {}, problems: [{ code }] });
  });
});

test.each(["csv", "json"])("what is exported as %s reads back as the same profile", (format) => {
  const profile = { ...VALUES, "game.run.firstTarget": 1e15, "pack/chip.enabled": false, "pack/chip.rarity": "rare" };
  const { values } = readProfileFile(format, writeProfile(format, keys, profile), keys);
  expect(values).toEqual(profile);
  expect(changesTo(keys, { ...profile, "pack/chip.bonus": 1 }, values)).toEqual({ "pack/chip.bonus": 50 });
});

test("exported text cannot become a formula", () => {
  expect(writeProfile("csv", keys, {})).toContain(`,"'=HYPERLINK(""x"")"\n`);
});

test("a value reads back from the text that shows it", () => {
  const values = fc.oneof(
    fc.tuple(fc.constant(KNOBS["game.run.firstTarget"]), fc.integer({ min: 0, max: 1e15 })),
    fc.tuple(fc.constant(KNOBS["pack/chip.bonus"]), fc.nat(1000)),
    fc.tuple(
      fc.constant(KNOBS["game.run.growth"]),
      fc.nat(10_000).map((hundredths) => hundredths / 100),
    ),
    fc.tuple(fc.constant(KNOBS["pack/chip.enabled"]), fc.boolean()),
  );
  fc.assert(
    fc.property(values, ([knob, value]) => void expect(readKnob(knob, knobText(knob, value))).toEqual({ value })),
    { seed: 1, numRuns: 500 },
  );
});

test("the format follows the extension", () => {
  expect(["a.CSV", "a.json"].map(profileFormatOf)).toEqual(["csv", "json"]);
  expect(() => profileFormatOf("a.xlsx")).toThrow("Save a workbook as CSV");
});
