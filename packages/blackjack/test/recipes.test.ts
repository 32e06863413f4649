import { readFileSync } from "node:fs";
import { GAMES } from "@boxman/catalog";
import { checkPack } from "@boxman/packs/check";
import { expect, test } from "vitest";

const page = readFileSync(new URL("../../../docs/recipes.md", import.meta.url), "utf8");
const blocks = (language) =>
  Array.from(page.matchAll(new RegExp(`\`\`\`${language}\n(.*?)\`\`\``, "gs")), ([, code]) => code);

test("the products in the recipes make a pack that passes validation", async () => {
  const source = {
    "pack.json": JSON.stringify({ name: "recipes", version: "1.0.0", game: "blackjack" }),
    "scenarios/recipes.jsonl": blocks("jsonl").join(""),
    ...Object.fromEntries(blocks("ts").map((code, order) => [`products/recipe-${order}.ts`, code])),
  };
  const { problems, pack } = await checkPack(source, { kits: GAMES });
  expect(problems).toEqual([]);
  expect(pack.products.map(({ kind }) => kind)).toEqual(["consumable", "permanent", "core", "financial", "permanent"]);
});

test("the validator finds a blackjack product that breaks its seam only on a rare hand", async () => {
  const code = blocks("ts")[1].replace(
    "payExtra(settled,",
    "payExtra(hand.doubled && hand.split ? { ...settled, stake: 0 } : settled,",
  );
  const source = {
    "pack.json": JSON.stringify({ name: "odd", version: "1.0.0", game: "blackjack" }),
    "products/odd.ts": code,
  };
  const { problems } = await checkPack(source, { kits: GAMES });
  expect(problems).toMatchObject([{ code: "INVALID_SETTLEMENT", product: "odd/lucky-sevens", hook: "settlement" }]);
});
