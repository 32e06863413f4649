import { BUILT_IN_PACKS, GAMES } from "@boxman/catalog";
import { expect, test } from "vitest";
import { simulateRuns } from "../runs/simulate-runs.ts";
import { Lab } from "../workers/lab.ts";

const lab = new Lab({ games: GAMES, builtIn: BUILT_IN_PACKS });
const profile = { "craps.run.lastAnte": 2, "blackjack.run.rounds": 15 };

/** Makes what the compiler would of a file whose default export is this. */
const exporting = (bot: string, before = "") => ({
  name: "mine.ts",
  code: `${before}; var boxmanPack = { default: { "mine.ts": ${bot} } };`,
});
const craps = (next: string, before?: string) => exporting(`{ game: "craps", next: ${next} }`, before);

function play(bot, game = "craps", grant = []) {
  return simulateRuns(lab, { game, runs: 2, seed: "s", arm: { packs: BUILT_IN_PACKS, profile, bot, grant } });
}

test.each(["craps", "blackjack"])(
  "at %s, a bot that always asks a built-in one plays just as it does",
  async (game) => {
    const own = await play(exporting(`{ game: "${game}", next: ({ ask }) => (ask("quick"), ask("quick")) }`), game);
    expect(own).toEqual({ ...(await play("quick", game)), bot: "mine.ts" });
  },
);

test.each(["craps", "blackjack"])(
  "at %s, a built-in bot that is often overruled still gives legal advice",
  async (game) => {
    const next = `({ ask, moves, rng }) => {
    const advice = ask("quick");
    const others = moves().filter((move) => move.enabled && move.action.type !== "LEAVE_TABLE");
    return rng.chance(20) ? rng.pick(others).action : advice;
  }`;
    const { endings } = await play(exporting(`{ game: "${game}", next: ${next} }`), game);
    expect(Object.values(endings).reduce((sum, runs) => sum + runs)).toBe(2);
    expect(endings).not.toHaveProperty("unfinished");
  },
);

test("a file's variables last for a whole run, and no longer", async () => {
  const next = `({ view, ask }) => {
    if (view.rolls !== rolls) throw new Error("It has lost count.");
    const action = ask("quick");
    rolls += Number(action.type === "ROLL");
    return action;
  }`;
  expect((await play(craps(next, "let rolls = 0"), "craps", ["craps/front-line"])).stages).toHaveLength(2);
});

test("a bot is shown the cards' texts, and neither the seed nor the hole card", async () => {
  const next = `({ view, ask }) => {
    if (view.phase !== "playing") return ask("quick");
    throw JSON.stringify([view.dealer.cards[1], JSON.stringify(view).includes("s/0"), view.seats[0].core.text !== ""]);
  }`;
  await expect(play(exporting(`{ game: "blackjack", next: ${next} }`), "blackjack")).rejects.toThrow(
    "[null,false,true]",
  );
});

const betting = (action: string) => craps(`({ legal }) => legal("CHOOSE") ?? ${action}`);

test.each([
  ["INVALID_BOT", exporting("undefined"), "does not export a bot"],
  ["INVALID_BOT", exporting('{ game: "blackjack", next() {} }'), "Add --game blackjack."],
  ["BOT_THREW", craps("() => null.x"), 'threw in the run with seed "s/0": TypeError'],
  ["BOT_THREW", craps("() => {}", "throw 7"), "threw as its file was loaded: 7"],
  ["BOT_THREW", craps('({ legal }) => legal("ROL")'), "Craps has no move ROL."],
  ["BOT_THREW", craps('({ ask }) => ask("nobody")'), 'has no bot "nobody"'],
  ["INVALID_ACTION", craps("() => undefined"), "returned undefined. It must return an action."],
  ["INVALID_ACTION", craps("({ moves }) => moves()[0]"), "Return the move's action."],
  ["INVALID_ACTION", betting('{ type: "PLACE_BET", betId: "pass", amount: "5" }'), "amount: must be a number"],
  ["UNDER_MINIMUM", betting('{ type: "PLACE_BET", betId: "pass", amount: 1 }'), '"amount":1} was refused: Pass'],
  ["FORBIDDEN_ACTION", betting('{ type: "FORCE_DRAWS", draws: [] }'), "not one of a player's moves"],
  ["BOT_STALLED", betting('legal("REMOVE_BET") ?? legal("PLACE_BET", { betId: "field" })'), "would never end"],
  ["BOT_TOO_SLOW", exporting('{ game: "craps", seconds: 0.05, next() { for (;;); } }'), "gave no answer in 0.05 s"],
])("a bot that goes wrong is told so with %s (case %#)", async (code, bot, message) => {
  await expect(play(bot, "craps", ["craps/six-appeal"])).rejects.toMatchObject({
    code,
    message: expect.stringContaining(message),
  });
});
