import { BUILT_IN_PACKS, GAMES } from "@boxman/catalog";
import { describe, expect, test } from "vitest";
import { serialiseVariant } from "../variant.ts";
import { Lab } from "../workers/lab.ts";
import { retunedBetween } from "./retuned.ts";
import { RunMemory } from "./run-memory.ts";
import { simulateRuns } from "./simulate-runs.ts";

const lab = new Lab({ games: GAMES, builtIn: BUILT_IN_PACKS });

describe.each(GAMES.map(({ game }) => game.id))("a comparison at %s", (game) => {
  const packs = BUILT_IN_PACKS.filter(({ manifest }) => manifest.game === game);
  const live = { packs, profile: {}, bot: "quick" };
  const request = { game, runs: 1, arm: live };

  /** Sets every knob of these products to the end of its range that is further from its default. */
  function retuned(products) {
    const far = ({ min, max, default: usual }) => (usual - min > max - usual ? min : max);
    const knobs = products.flatMap(({ id, knobs }) =>
      Object.entries(knobs).map(([name, knob]) => [`${id}.${name}`, far(knob)]),
    );
    return { ...live, profile: { ...live.profile, ...Object.fromEntries(knobs) } };
  }

  test.each(["best", "quick"])(
    "no knob of a product that a run by %s never meets has any effect on it",
    async (bot) => {
      const seed = "a";
      const task = { game, rules: undefined, seeds: [seed] };
      const play = async ({ profile }) => {
        const variant = JSON.stringify({ game, packs: packs.map(({ hash }) => hash), profile });
        return (await lab.run("runs", { ...task, arms: [{ variant, bot, grant: [] }] }))[0][0];
      };
      const run = await play(live);
      const met = [...run.offered, ...run.granted, ...run.imagined, ...run.picked.map(([id]) => id)];
      const unmet = packs.flatMap(({ products }) => products).filter(({ id }) => !met.includes(id));
      expect(unmet.length).toBeGreaterThan(3);
      expect(await play(retuned(unmet))).toEqual(run);
    },
  );

  test("borrows from the other side only the stages that a retuning cannot change", async () => {
    const changed = new Set();
    for (const product of packs[0].products.filter((_, index) => index % 20 === 0)) {
      const draft = retuned([product]);
      const arms = [draft, live].map((arm) => ({
        variant: serialiseVariant(lab.host, game, arm),
        bot: "quick",
        grant: [],
      }));
      const task = { game, rules: undefined, arms, seeds: [0, 1, 2].map((run) => `${product.id}/${run}`) };
      const [own, others] = await lab.run("runs", task);
      expect(await lab.run("runs", { ...task, retuned: retunedBetween(draft, live) })).toEqual([own, others]);
      for (const [seed, run] of own.entries()) {
        if (run.offered.includes(product.id)) changed.add(run.score !== others[seed].score);
      }
    }
    expect(changed).toEqual(new Set([true, false]));
  });

  test("gives the figures of playing each side alone, whatever it has remembered or skipped", async () => {
    const draft = retuned(packs[0].products.filter((_, index) => index % 9 === 0));
    const paired = { ...request, runs: 9, seed: "paired", arm: draft, against: live };
    const memory = new RunMemory();
    const alone = await simulateRuns(lab, { ...paired, runs: 7, arm: live, against: undefined, memory });
    const { against, difference, ...own } = await simulateRuns(lab, { ...paired, memory });
    expect(alone.runs).toBe(7);
    expect(own).toEqual(await simulateRuns(lab, { ...paired, against: undefined }));
    expect({ ...against, bot: own.bot }).toEqual(await simulateRuns(lab, { ...paired, arm: live, against: undefined }));
    expect(own.score).not.toEqual(against.score);
  });
});

test("a change to how often the shop puts a modifier on its offers is played on both sides", async () => {
  const arm = (odds) => ({
    packs: BUILT_IN_PACKS,
    bot: "casual",
    profile: {
      "craps.run.bankroll": 2000,
      "craps.run.lastAnte": 3,
      "craps/gold-leaf.enabled": true,
      "craps/gold-leaf.odds": odds,
    },
  });
  const request = { game: "craps", runs: 2, seed: "modifier" };
  const { against, bot } = await simulateRuns(lab, { ...request, arm: arm(0), against: arm(100) });
  expect({ ...against, bot }).toEqual(await simulateRuns(lab, { ...request, arm: arm(100) }));
});
