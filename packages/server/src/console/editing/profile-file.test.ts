import { flag, money, oneIn, option, percent, times } from "@boxman/engine";
import fc from "fast-check";
import { writeXlsx } from "hucre/xlsx";
import { describe, expect, test } from "vitest";
import { knobText, readKnob } from "./knob-text.ts";
import { changesTo, profileNamedBy, readProfileFile, readProfileText, writeProfile } from "./profile-file.ts";

const KNOBS = {
  "pack/chip.bonus": percent(25, { label: '=HYPERLINK("x")' }),
  "game.run.firstTarget": money(1500, { max: 1e15 }),
  "game.run.growth": times(2),
  "pack/chip.enabled": flag(true, "In the game"),
  "pack/chip.rarity": option("common", ["common", "rare"], "Rarity"),
};
const keys = new Map(Object.entries(KNOBS).map(([key, knob]) => [key, { knob, game: "game" }]));
const VALUES = { "pack/chip.bonus": 50, "game.run.firstTarget": 1000, "game.run.growth": 1.5 };

const names = { keys, profiles: ["easy", "standard", "hard"] };
const read = (name, bytes) => readProfileFile(name, bytes, names);
const one = (values, profile = null) => ({ profiles: [{ profile, values }], problems: [] });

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
    ["the noise of a formula", sheet("key,value", ["49.99999999999999", "1000.0000000000001", "1.5000000000000002"])],
    ["no header", clean.replace("key,value\n", "")],
    [
      "reordered and recased columns",
      " VALUE ,Notes,Key\n50,a,PACK/CHIP.BONUS\n1000,,game.run.firsttarget\n1.5,b,game.run.growth",
    ],
  ])("%s", (_, text) => {
    expect(readProfileText("csv", text, names)).toEqual(one(VALUES));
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
    ["PK\0\0", "not text"],
    [
      "key,easy,hrad\npack/chip.bonus,1,2",
      'the column "hrad" has values, but there is no such profile. Did you mean "hard"?',
    ],
    ["key,amount\npack/chip.bonus,1", 'the column "amount" has values'],
    ["key,easy,hard\npack/chip.bonus,1,lots", "Row 2: pack/chip.bonus in hard must be a number"],
    ["key,easy,hard\ngame.run.firstTarget,1,000,5", "Row 2: it has too many cells"],
    ["key,value,profile\npack/chip.bonus,1,easy\npack/chip.bonus,2,brutal", 'Row 3: There is no profile "brutal"'],
  ])("%j", (text, cause) => {
    const { profiles, problems } = readProfileText("csv", text, names);
    expect(profiles).toEqual([]);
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
    expect(readProfileText("json", text, names)).toMatchObject({ profiles: [], problems: [{ code }] });
  });
});

test.each(["csv", "json"])("what is exported as %s reads back as the same profile", (format) => {
  const profile = { ...VALUES, "game.run.firstTarget": 1e15, "pack/chip.enabled": false, "pack/chip.rarity": "rare" };
  const [{ values, profile: named }] = readProfileText(
    format,
    writeProfile(format, keys, profile, "hard"),
    names,
  ).profiles;
  expect(named ?? profileNamedBy(`downloads/hard (1).${format}`, names.profiles)).toBe("hard");
  expect(values).toEqual(profile);
  expect(changesTo(keys, { ...profile, "pack/chip.bonus": 1 }, values)).toEqual({ "pack/chip.bonus": 50 });
});

test("exported text cannot become a formula", () => {
  expect(writeProfile("csv", keys, {}, "easy")).toContain(`,"'=HYPERLINK(""x"")",easy\n`);
});

test("a value reads back from the text that shows it", () => {
  const values = fc.oneof(
    fc.tuple(fc.constant(KNOBS["game.run.firstTarget"]), fc.integer({ min: 0, max: 1e15 })),
    fc.tuple(fc.constant(KNOBS["pack/chip.bonus"]), fc.nat(1000)),
    fc.tuple(
      fc.constant(KNOBS["game.run.growth"]),
      fc.nat(10_000).map((hundredths) => hundredths / 100),
    ),
    fc.tuple(fc.constant(oneIn(6)), fc.integer({ min: 1, max: 1_000_000 })),
    fc.tuple(fc.constant(KNOBS["pack/chip.enabled"]), fc.boolean()),
  );
  fc.assert(
    fc.property(values, ([knob, value]) => void expect(readKnob(knob, knobText(knob, value))).toEqual({ value })),
    { seed: 1, numRuns: 500 },
  );
});

test.each([
  ["a column for each", "Knob,Easy,hard,default,Notes\npack/chip.bonus,60,40,25,ask Bo\ngame.run.growth,,3,2,"],
  ["a row for each", "profile,key,value\neasy,pack/chip.bonus,60\nhard,pack/chip.bonus,40\nhard,game.run.growth,3"],
])("a sheet of several profiles may have %s", (_, text) => {
  expect(readProfileText("csv", text, names)).toEqual({
    profiles: [
      { profile: "easy", values: { "pack/chip.bonus": 60 } },
      { profile: "hard", values: { "pack/chip.bonus": 40, "game.run.growth": 3 } },
    ],
    problems: [],
  });
});

const withSigns = sheet(
  "key\tvalue",
  ["50", "1\u00a0000 €", "×1,5\tthis is the change that we want to make for all of the players in the next version"],
  "\t",
);
test.each([
  ["UTF-8 with notes in English", Buffer.from(withSigns)],
  ["UTF-16", Buffer.from(`\uFEFF${withSigns}`, "utf16le")],
  ["big-endian UTF-16", Buffer.from(`\uFEFF${withSigns}`, "utf16le").swap16()],
  ["Windows-1252", Buffer.from(withSigns.replace("€", "\x80"), "latin1")],
])("a sheet may be in %s", async (_, bytes) => {
  expect(await read("sheet.TXT", bytes)).toEqual(one(VALUES));
});

test("a workbook is read with its percentages as they are shown, and with a worksheet for each profile", async () => {
  const percentCell = new Map([["1,1", { value: 2, style: { numFmt: "0%" } }]]);
  const sheets = [
    { name: "Notes", rows: [["Ask Bo"]] },
    {
      name: "Easy",
      rows: [
        ["key", "value"],
        ["pack/chip.bonus", 2],
        ["pack/chip.enabled", false],
      ],
      cells: percentCell,
    },
    {
      name: "hard",
      rows: [
        ["key", "value"],
        ["game.run.growth", 0.1 * 12],
      ],
    },
  ];
  expect((await read("book.xlsx", await writeXlsx({ sheets }))).profiles).toEqual([
    { profile: "easy", values: { "pack/chip.bonus": 200, "pack/chip.enabled": false } },
    { profile: "hard", values: { "game.run.growth": 1.2 } },
  ]);
  sheets[2].rows[1][1] = new Date("2027-05-01");
  expect((await read("book.xlsx", await writeXlsx({ sheets }))).problems[0].message).toBe(
    'hard, row 2: game.run.growth in hard must be a number (found "2027-05-01").',
  );
});

test("a damaged workbook and an unknown ending are refused by name", async () => {
  expect((await read("book.xlsx", Buffer.from(clean))).problems).toMatchObject([{ code: "INVALID_WORKBOOK" }]);
  await expect(read("book.ods", Buffer.from(clean))).rejects.toThrow("must end in .xlsx, .csv or .json");
});
