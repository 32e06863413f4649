import { isDeepStrictEqual } from "node:util";
import { DEFAULT_REGISTRY, GAMES } from "@boxman/catalog";
import { Memo, Stream } from "@boxman/engine";
import { expect, it } from "vitest";
import { anyMove } from "../../test/play.ts";
import { outlineDiffer } from "./diff.ts";
import { Follower } from "./follower.ts";

const tables = GAMES.flatMap(({ game }) =>
  game.ruleSets.flatMap((rules) => ["free", "run"].map((mode) => ({ game, id: game.id, rules, mode }))),
);

it.each(tables)(
  "frames made with a memo, and their patches, are the plain views at $id, $rules, $mode",
  ({ game, rules, mode }) => {
    const controller = game.controller(DEFAULT_REGISTRY);
    const products = [...controller.content.products.keys()];
    const force = ["FORCE_BOSS", "FORCE_RULE"].find((type) => type in game.actions);
    const applied = new Set();
    for (const seed of ["a", "b"]) {
      const draws = new Stream(seed, "moves");
      const pick = (items) => items[draws.below(items.length)];
      const memo = new Memo();
      const frames = new Map();
      let { state } = controller.open({ seed, rules, rigged: true }, "Ann", mode);
      state = controller.play(state, { type: "JOIN_TABLE", player: "Bo", role: game.roles[0] }).state ?? state;

      for (let seq = 0; seq < 200 && !controller.status(state).over; seq++) {
        const diffOutlines = outlineDiffer();
        for (const player of ["Ann", "Bo"]) {
          const outline = {
            seq,
            player,
            over: controller.status(state).over,
            ...controller.outline(state, player, memo),
          };
          const last = frames.get(player);
          const follower = last?.follower ?? new Follower();
          const shown = follower.take(last ? { patch: JSON.parse(diffOutlines(last.outline, outline)) } : { outline });
          frames.set(player, { outline, follower, frame: shown });
          const plain = { seq, player, ...controller.view(state, player) };
          if (!isDeepStrictEqual(shown, plain)) expect(shown).toEqual(plain);
        }
        const player = pick(["Ann", "Bo"]);
        const moves = frames
          .get(player)
          .frame.moves.filter(({ enabled, action }) => enabled && action.type !== "LEAVE_TABLE");
        let action = anyMove(moves, draws);
        if (seq % 25 === 3) action = { type: "GRANT_PRODUCT", player, productId: pick(products) };
        if (seq % 50 === 9) action = { type: "BENCH_PRODUCT", productId: pick(products) };
        if (seq % 40 === 20) action = { type: force, player, ruleId: pick([...controller.content.rules.keys()]) };
        const played = controller.play(state, action);
        if (!played.ok) continue;
        state = played.state;
        applied.add(action.type);
      }
    }
    expect(applied.size).toBeGreaterThan(3);
    if (mode === "run") expect(applied).toContain(force);
  },
);
