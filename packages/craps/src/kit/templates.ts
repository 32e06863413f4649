import type { Template } from "@boxman/engine/kit";

export const TEMPLATES: readonly Template[] = [
  {
    name: "Bettor chip",
    about: "Pays more on a bet.",
    folder: "chips",
    text: `import { boost, defineChip, percent } from "@boxman/sdk";

export default defineChip({
  id: $id,
  name: $name,
  side: "bettor",
  rarity: "common",
  knobs: { bonus: percent(50, { max: 500 }) },
  text: "Winning pass line bets pay {bonus} more.",
  onPostResolve: (events, { knobs }) =>
    events.map((e) => (e.betId === "pass" ? boost(e, knobs.bonus) : e)),
});
`,
  },
  {
    name: "Shooter chip",
    about: "Bends the dice, by chance.",
    folder: "chips",
    text: `import { chance, defineChip, roll } from "@boxman/sdk";

export default defineChip({
  id: $id,
  name: $name,
  side: "shooter",
  rarity: "uncommon",
  knobs: { odds: chance(20) },
  text: "A seven-out has a {odds} chance to turn into a hard 6.",
  onPostRoll: (raw, { knobs, point, rng }) =>
    point !== null && raw.total === 7 && rng.chance(knobs.odds) ? roll(3, 3) : raw,
});
`,
  },
  {
    name: "Growing chip",
    about: "Remembers, and gains with every point made.",
    folder: "chips",
    text: `import { boost, defineChip, percent } from "@boxman/sdk";

export default defineChip({
  id: $id,
  name: $name,
  side: "bettor",
  rarity: "rare",
  knobs: { gain: percent(5, { max: 100 }) },
  memory: 0,
  text: "Wins pay {memory}% more. Gains {gain} with each point made.",
  onPostResolve: (events, { memory }) => events.map((e) => boost(e, memory)),
  remember: (bonus, event, { knobs }) =>
    event.type === "roundEnd" && event.ending === "winner" ? bonus + knobs.gain : bonus,
});
`,
  },
  {
    name: "Core",
    about: "Chosen at the start; changes the run's economy.",
    folder: "products",
    text: `import { defineProduct, money } from "@boxman/sdk";

export default defineProduct({
  id: $id,
  name: $name,
  kind: "core",
  knobs: { tip: money(50) },
  text: "Each ante pays {tip} more.",
  blindReward: (reward, { knobs }) => reward + knobs.tip,
});
`,
  },
  {
    name: "Consumable",
    about: "Works until the round in which it is used ends.",
    folder: "products",
    text: `import { defineProduct, percent, refund } from "@boxman/sdk";

export default defineProduct({
  id: $id,
  name: $name,
  kind: "consumable",
  side: "bettor",
  knobs: { share: percent(50, { max: 100 }) },
  text: "This round, losing bets give back {share} of what is still lost.",
  onPostResolve: (events, { knobs }) => events.map((e) => refund(e, knobs.share)),
});
`,
  },
  {
    name: "Reaction",
    about: "Answers an event with commands.",
    folder: "products",
    text: `import { defineProduct, gain, money } from "@boxman/sdk";

export default defineProduct({
  id: $id,
  name: $name,
  kind: "permanent",
  knobs: { tip: money(25) },
  text: "Each point that is made pays you {tip}.",
  onRoundEnd: ({ ending }, { knobs }) => (ending === "winner" ? [gain(knobs.tip)] : []),
});
`,
  },
  {
    name: "Modifier",
    about: "Goes on one copy of a chip, and folds after it.",
    folder: "products",
    text: `import { boost, chance, defineProduct, percent } from "@boxman/sdk";

export default defineProduct({
  id: $id,
  name: $name,
  kind: "modifier",
  side: "bettor",
  knobs: { bonus: percent(20), odds: chance(10), markup: percent(150) },
  inShop: { chance: "odds", price: "markup" },
  text: "Wins pay {bonus} more.",
  onPostResolve: (events, { knobs }) => events.map((e) => boost(e, knobs.bonus)),
});
`,
  },
  {
    name: "Booster",
    about: "Opens at once, and offers a free pick.",
    folder: "products",
    text: `import { count, defineProduct, offerProducts } from "@boxman/sdk";

export default defineProduct({
  id: $id,
  name: $name,
  kind: "booster",
  knobs: { shown: count(3, { min: 1, max: 5 }) },
  text: "Take one of {shown} bettor chips.",
  onUse: ({ knobs }) => [offerProducts({ kind: "permanent", side: "bettor" }, knobs.shown)],
});
`,
  },
  {
    name: "Boss rule",
    about: "Bans, scales, mutes or limits for one ante. No code.",
    folder: "rules",
    json: true,
    text: `{
  "id": $id,
  "name": $name,
  "text": "Field bets pay {share} of the usual.",
  "knobs": { "share": { "unit": "percent", "default": 50, "min": 0, "max": 100 } },
  "effects": [{ "kind": "scale", "bets": ["field"], "percent": "{share}" }]
}
`,
  },
  {
    name: "Boss with hooks",
    about: "Remembers, and acts as a chip would.",
    folder: "rules",
    text: `import { defineRule, payInstead } from "@boxman/sdk";

export default defineRule({
  id: $id,
  name: $name,
  side: "bettor",
  memory: [] as string[],
  text: "The last three bets that won pay nothing.",
  status: ({ memory }) => (memory.length > 0 ? \`Now: \${memory.join(", ")}.\` : ""),
  onPostResolve: (events, { memory }) => events.map((e) => (memory.includes(e.betId) ? payInstead(e, 0) : e)),
  remember: (last, event) => {
    const won = event.type === "settled" ? event.events.filter((e) => e.kind === "win") : [];
    return [...last, ...won.map((e) => e.betId)].slice(-3);
  },
});
`,
  },
];
