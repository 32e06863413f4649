import { Stream } from "@boxman/engine";
import { botSeat, botStart } from "@boxman/engine/kit";
import { expect, test } from "vitest";
import { DEFAULT_REGISTRY, GAMES, PROFILES } from "../src/index.ts";

test.each(GAMES.map((kit) => [kit.game.id, kit]))(
  "the lab's quiet table goes through the states of a live one at %s",
  (_, { game, bots }) => {
    const [live, quiet] = [false, true].map((quiet) => game.controller(DEFAULT_REGISTRY, PROFILES.standard, { quiet }));
    for (const seed of ["a", "b", "c"]) {
      let { state } = live.open({ seed }, "bot", "run");
      const bot = bots.quick.sit(botStart(quiet, new Stream(seed, "bot")));
      const seat = botSeat(live, "bot", () => state);
      while (!live.status(state).over && !live.status(state).run.won) {
        const action = bot.next(seat);
        const unwatched = quiet.act(state, "bot", action);
        ({ state } = live.act(state, "bot", action));
        expect(JSON.stringify(unwatched.state)).toBe(JSON.stringify(state));
      }
    }
  },
);
