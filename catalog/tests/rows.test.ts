import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { crapsKit } from "@boxman/craps/kit";
import icons from "@iconify-json/game-icons/icons.json" with { type: "json" };
import { describe, expect, test } from "vitest";
import { BUILT_IN_PACKS, PROFILES } from "../src/index.ts";
import { CRAPS, CRAPS_ROWS, chipsOn } from "./craps-catalog.ts";

const BUILDS = ["line", "come", "dont", "place", "field", "hardways", "props", "longshot"];
const ROOT = fileURLToPath(new URL("../..", import.meta.url));

const repeated = (values: readonly unknown[]) => values.filter((value, index) => values.indexOf(value) !== index);

describe.each(BUILT_IN_PACKS.map((pack) => [pack.manifest.name, [...pack.products, ...pack.rules]] as const))(
  "each row of the %s pack",
  (_name, rows) => {
    test("has its own name and text", () => {
      expect(repeated(rows.map(({ name }) => name))).toEqual([]);
      expect(repeated(rows.map(({ text }) => text))).toEqual([]);
    });

    test("has its own icon, which exists", () => {
      expect(repeated(rows.map(({ icon }) => icon))).toEqual([]);
      expect(rows.filter(({ icon = "" }) => !Object.hasOwn(icons.icons, icon)).map(({ id }) => id)).toEqual([]);
    });
  },
);

describe("the craps catalog", () => {
  test("is as large as a run needs", () => {
    expect(chipsOn("bettor").length).toBeGreaterThanOrEqual(75);
    expect(chipsOn("shooter").length).toBeGreaterThanOrEqual(25);
    expect(chipsOn("shooter").filter((def) => def.skillThresholds).length).toBeGreaterThanOrEqual(8);
    expect(CRAPS_ROWS.filter(({ kind }) => kind === "core").length).toBeGreaterThanOrEqual(6);
    expect(CRAPS_ROWS.filter(({ kind }) => kind === "consumable").length).toBeGreaterThanOrEqual(16);
    expect(CRAPS.rules.length).toBeGreaterThanOrEqual(12);
  });

  test("shows every knob on its card, but for a modifier's chance and price in the shop", () => {
    const hidden = [...CRAPS_ROWS, ...CRAPS.rules].flatMap(({ id, knobs, text, inShop = {} }) =>
      Object.keys(knobs)
        .filter((knob) => !text.includes(`{${knob}}`) && !Object.values(inShop).includes(knob))
        .map((knob) => `${id}.${knob}`),
    );
    expect(hidden).toEqual([]);
  });

  test("calls an ante an ante, as the table does", () => {
    const saysBlind = ({ text }) => /(?<!\{)\bblinds?\b/i.test(text);
    expect([...CRAPS_ROWS, ...CRAPS.rules].filter(saysBlind).map(({ id }) => id)).toEqual([]);
  });

  test.each(BUILDS)("gives the %s build a bot, a core, and chips of both sides and three rarities", (build) => {
    const meant = (rows: typeof CRAPS_ROWS) => rows.filter(({ synergyTags }) => synergyTags.includes(build));
    expect(Object.keys(crapsKit.bots)).toContain(build);
    expect(meant(CRAPS_ROWS).map(({ kind }) => kind)).toContain("core");
    expect(meant(chipsOn("shooter")).length).toBeGreaterThanOrEqual(2);
    expect(meant(chipsOn("bettor")).map(({ rarity }) => rarity)).toEqual(
      expect.arrayContaining(["common", "uncommon", "rare"]),
    );
  });
});

describe("the shipped profiles", () => {
  const runOf = (name: string) => crapsKit.game.controller(CRAPS, PROFILES[name] ?? {}).rules.settings.run;

  test("are easy, standard, hard and endless", () => {
    expect(Object.keys(PROFILES)).toEqual(expect.arrayContaining(["easy", "standard", "hard", "endless"]));
  });

  test("standard has a last ante, a seven-out allowance and a maximum bet, and refuses opposing bets", () => {
    const { lastAnte, sevenOuts, maxBet, refuseOpposing } = runOf("standard");
    expect(Math.min(lastAnte, sevenOuts, maxBet)).toBeGreaterThan(0);
    expect(refuseOpposing).toBe(true);
  });

  test("endless has no last ante, but limits the seven-outs, so that nobody can stall", () => {
    expect(runOf("endless").lastAnte).toBe(0);
    expect(runOf("endless").sevenOuts).toBeGreaterThan(0);
  });
});

test("no engine, game, server or page code names a product or a rule", () => {
  const folders = ["engine", "craps", "blackjack", "lab", "packs", "server"].map((name) => `packages/${name}/src`);
  const ids = BUILT_IN_PACKS.flatMap((pack) => [...pack.products, ...pack.rules].map(({ id }) => id));
  // A one-word id can be an ordinary word, so it counts only with its pack's name.
  const names = ids.map((id) => (id.includes("-") ? id.replace(/^.*\//, "(?:\\w+/)?") : id));
  const naming = new RegExp(`["'\`](${names.join("|")})["'\`.]`);
  const found = [...folders, "apps/web/src"].flatMap((folder) =>
    readdirSync(join(ROOT, folder), { recursive: true, encoding: "utf8" })
      .filter((file) => /\.tsx?$/.test(file) && !file.includes(".test."))
      .flatMap((file) => {
        const code = readFileSync(join(ROOT, folder, file), "utf8").replace(/^\s*(\/\*\*|\*|\/\/).*$/gm, "");
        const match = naming.exec(code);
        return match ? `${folder}/${file} names ${match[1]}` : [];
      }),
  );
  expect(naming.test('if (id === "six-appeal")')).toBe(true);
  expect(found).toEqual([]);
});
