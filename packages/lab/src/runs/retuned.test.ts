import { BUILT_IN_PACKS, GAMES, PROFILES } from "@boxman/catalog";
import { describe, expect, test } from "vitest";
import { Lab } from "../workers/lab.ts";
import { RunMemory } from "./run-memory.ts";
import { simulateRuns } from "./simulate-runs.ts";

const lab = new Lab({ games: GAMES, builtIn: BUILT_IN_PACKS });

describe.each(GAMES.map(({ game }) => game.id))("a comparison at %s", (game) => {
  const packs = BUILT_IN_PACKS.filter(({ manifest }) => manifest.game === game);
  const live = { packs, profile: PROFILES.standard ?? {} };
  const request = { game, runs: 1, arm: live };

  /** Every knob of these products at the end of its range that is further from its default. */
  function retuned(products) {
    const far = ({ min, max, default: usual }) => (usual - min > max - usual ? min : max);
    const knobs = products.flatMap(({ id, knobs }) =>
      Object.entries(knobs).map(([name, knob]) => [`${id}.${name}`, far(knob)]),
    );
    return { packs, profile: { ...live.profile, ...Object.fromEntries(knobs) } };
  }

  test.each(["a", "b", "c"])("no knob of a product that run %s never meets has any effect on it", async (seed) => {
    const task = { game, rules: undefined, seeds: [seed] };
    const play = async ({ profile }) => {
      const variant = JSON.stringify({ game, packs: packs.map(({ hash }) => hash), profile });
      return (await lab.run("runs", { ...task, arms: [{ variant, bot: undefined, grant: [] }] }))[0][0];
    };
    const run = await play(live);
    const met = [...run.offered, ...run.granted, ...run.picked.map(([id]) => id)];
    const unmet = packs.flatMap(({ products }) => products).filter(({ id }) => !met.includes(id));
    expect(unmet.length).toBeGreaterThan(3);
    expect(await play(retuned(unmet))).toEqual(run);
  });

  test("gives the figures of playing each side alone, whatever it has remembered or skipped", async () => {
    const draft = retuned(packs[0].products.filter((_, index) => index % 30 === 0));
    const paired = { ...request, runs: 12, seed: "paired", arm: draft, against: live };
    const memory = new RunMemory();
    const alone = await simulateRuns(lab, { ...paired, runs: 7, arm: live, against: undefined, memory });
    const { against, difference, ...own } = await simulateRuns(lab, { ...paired, memory });
    expect(alone.runs).toBe(7);
    expect(own).toEqual(await simulateRuns(lab, { ...paired, against: undefined }));
    expect({ ...against, bot: own.bot }).toEqual(await simulateRuns(lab, { ...paired, arm: live, against: undefined }));
    expect(own.score).not.toEqual(against.score);
  });
});
