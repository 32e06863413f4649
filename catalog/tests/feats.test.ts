import { joinRows, ModeProfiles, modeInfo } from "@boxman/engine";
import { describe, expect, test } from "vitest";
import { BUILT_IN_PACKS, DEFAULT_REGISTRY, GAMES, PROFILES } from "../src/index.ts";

const rows = joinRows(BUILT_IN_PACKS);

describe.each(GAMES.map(({ game }) => [game.id, game] as const))("the shipped feats and modes of %s", (id, game) => {
  const { content } = game.controller(DEFAULT_REGISTRY, PROFILES.standard);
  const locked = content.feats.flatMap(({ unlocks }) => unlocks);
  const modes = rows.modes.filter((mode) => mode.game === id).map((mode) => modeInfo(rows, id, mode.id));

  test("leave a new player three cores and about half of the pool, and the first finished run adds a core", () => {
    const free = content.enabled.filter((product) => !locked.includes(product.id));
    const isCore = (row) => content.products.get(row)?.def.kind === "core";
    expect(free.filter((product) => isCore(product.id))).toHaveLength(3);
    expect(free.length / content.enabled.length).toBeGreaterThan(0.4);
    expect(free.length / content.enabled.length).toBeLessThan(0.65);
    const first = content.feats.find(({ measure, goal }) => measure === "runs" && goal === 1);
    expect(first.unlocks.some(isCore)).toBe(true);
  });

  test("lock each row once, and none that is out of the pool", () => {
    const playable = [...content.enabled, ...modes].map((row) => row.id);
    expect(locked.filter((row, at) => !playable.includes(row) || locked.indexOf(row) !== at)).toEqual([]);
  });

  test("lock in standard, and not in original", () => {
    expect([PROFILES.standard, PROFILES.original].map((each) => each[`${id}.feats.locking`])).toEqual([
      true,
      undefined,
    ]);
  });

  test("are stakes 2 to 8 and challenges, which each start a run, also where standard has only the defaults", () => {
    expect(modes.flatMap(({ stake }) => stake ?? [])).toEqual([2, 3, 4, 5, 6, 7, 8]);
    expect(modes.filter(({ stake }) => !stake)).toHaveLength(id === "craps" ? 10 : 4);
    const resolver = new ModeProfiles(game, rows);
    for (const mode of modes.filter(({ stake }) => !stake || stake === 8)) {
      for (const standard of [PROFILES.standard, {}]) {
        const controller = game.controller(DEFAULT_REGISTRY, resolver.resolve(mode.id, { standard }));
        expect(controller.open({ seed: "s" }, "Ann", mode.id), mode.id).toMatchObject({ ok: true, faults: [] });
      }
    }
  });
});
