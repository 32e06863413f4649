import type { PackSource } from "../src/index.ts";
import { modeFile } from "./mode-pack.ts";

const SDK = `import { addModifier, ask, boost, changeCards, defineChip, defineProduct, defineRule, gain, giveProduct, offerProducts, pay, payExtra, payInstead, roll, scaleTarget, setFace, setMemory } from "@boxman/sdk";`;

/** Makes the file of a row, whose id and name come from its name. `fields` is the rest of the row, as code. */
function row(folder: "chips" | "products" | "rules", name: string, fields: string): PackSource {
  const id = name.toLowerCase().replaceAll(" ", "-");
  const define = { chips: "defineChip", products: "defineProduct", rules: "defineRule" }[folder];
  return { [`${folder}/${id}.ts`]: `${SDK}\nexport default ${define}({ id: "${id}", name: "${name}", ${fields} });` };
}

/** This craps pack's mode opens with a booster of a chisel, a gilder and an upgrade, under a boss that remembers. */
export const WORKSHOP: PackSource = {
  "pack.json": JSON.stringify({ name: "workshop", version: "1.0.0", game: "craps" }),
  ...row(
    "chips",
    "Caller",
    `side: "shooter", icon: "megaphone", memory: false as boolean, text: "Once a round, you may call an eleven.",
    tableActions: (actions) => [...actions, { id: "call", label: "Call eleven", cost: 0, commands: [setMemory(true)] }],
    onPostRoll: (raw, { memory }) => (memory ? roll(5, 6) : raw),
    remember: (called, event) => called && event.type !== "roll"`,
  ),
  ...row(
    "products",
    "Heirloom",
    `kind: "permanent", side: "bettor", icon: "ring", traits: ["noSale"], text: "It charges 3 for each round.",
    onRoundEnd: () => [pay(3)]`,
  ),
  ...row(
    "products",
    "Gilded",
    `kind: "modifier", side: "bettor", icon: "gold-bar", text: "Wins pay 100% more.",
    onPostResolve: (events) => events.map((event) => boost(event, 100))`,
  ),
  ...row(
    "products",
    "Gilder",
    `kind: "consumable", icon: "paint-brush", targets: ["permanent"], text: "Gilds a permanent.",
    onUse: ({ targets }) => [addModifier(targets[0], "gilded")]`,
  ),
  ...row(
    "products",
    "Chisel",
    `kind: "consumable", side: "shooter", icon: "chisel", targets: ["face", "number"], text: "Carves a face of a die.",
    onUse: ({ targets }) => [setFace(targets[0], Number(targets[1]))]`,
  ),
  ...row(
    "products",
    "Dare",
    `kind: "upgrade", text: "You may raise the target, for 40 in cash.",
    onArrive: () => [ask("Will you?", [{ label: "Double the target, and take 40", commands: [scaleTarget(200), gain(40)] }], { optional: true })]`,
  ),
  ...row(
    "products",
    "Toolbox",
    `kind: "booster", icon: "toolbox", text: "Take any of three tools.",
    onUse: () => [offerProducts(["chisel", "gilder", "dare"], 3, 3)]`,
  ),
  ...row(
    "products",
    "Patron",
    `kind: "upgrade", text: "It comes with a chisel.", onArrive: () => [giveProduct("chisel")]`,
  ),
  ...row(
    "rules",
    "The Eye",
    `side: "bettor", icon: "all-seeing-eye", memory: [] as string[], text: "A bet that has won pays nothing again.",
    status: ({ memory }) => (memory.length > 0 ? "It has seen: " + memory.join(", ") + "." : ""),
    onPostResolve: (events, { memory }) => events.map((event) => (memory.includes(event.betId) ? payInstead(event, 0) : event)),
    remember: (seen, event) =>
      event.type === "settled" ? [...seen, ...event.events.filter(({ payout }) => payout > 0).map(({ betId }) => betId)].slice(-3) : seen`,
  ),
  ...modeFile("bench", {
    name: "The Bench",
    changes: {
      "craps.boss.every": 1,
      "craps.run.bankroll": 500,
      "craps.run.initialTarget": 1000,
      "craps.run.shooterPicks": 0,
    },
    start: ["craps/the-farmer", "caller", "heirloom", "toolbox"],
    pool: { only: ["the-eye"] },
  }),
};

/** This blackjack pack's mode starts with a pen that marks cards in the shoe. */
export const STUDIO: PackSource = {
  "pack.json": JSON.stringify({ name: "studio", version: "1.0.0", game: "blackjack" }),
  ...row(
    "products",
    "Gold Pen",
    `game: "blackjack", kind: "consumable", targets: ["shoeCard"], text: "Marks every copy of a card.",
    onUse: ({ targets }) => [changeCards(targets[0], { mark: "gold" })]`,
  ),
  ...row(
    "products",
    "Assayer",
    `game: "blackjack", kind: "upgrade", text: "A win with a gold card pays its stake again.",
    settlement: (settled, { hand }) => payExtra(settled, hand.cards.some(({ mark }) => mark === "gold") ? 100 : 0)`,
  ),
  ...modeFile("marked", { name: "Marked Cards", start: ["assayer", "gold-pen"] }),
};
