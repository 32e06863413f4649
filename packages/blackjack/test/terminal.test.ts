import { expect, test } from "vitest";
import { boxman as ran, scratchFolder } from "../../../apps/cli/test/run-boxman.ts";
import { random } from "../src/kit/bots/random.ts";
import { terminal } from "../src/kit/terminal.ts";
import { STANDARD, TestSeat } from "./seat.ts";

const WORDS = {
  DEAL: "bet",
  HIT: "h",
  STAND: "stand",
  DOUBLE: "d",
  SPLIT: "split",
  SURRENDER: "r",
  INSURE: "y",
  DECLINE_INSURANCE: "n",
};
const UNTYPED = ["SELL", "MOVE_SLOT", "LEAVE_TABLE"];

function boxman(args, lines) {
  const { status, stdout, stderr } = ran(args, lines);
  expect(status, stderr).toBe(0);
  return stdout;
}

/** Returns a random run's actions, each with what is typed for it in the terminal. */
function script(seed) {
  const seat = new TestSeat({ mode: "run", seed, rigged: false });
  const typing = {
    ...random,
    sit(start) {
      const bot = random.sit(start);
      const moves = () => seat.moves().filter(({ action }) => !UNTYPED.includes(action.type));
      return { next: ({ view }) => bot.next({ view, moves }) };
    },
  };
  return Array.from(seat.playedBy(typing), ({ player: _, ...action }) => {
    const listed = seat.shown.choice
      ? seat.moves("CHOOSE", "CANCEL_CHOICE")
      : seat.moves().filter(({ action: { type } }) => !UNTYPED.includes(type) && !terminal.typed.includes(type));
    const number = listed.findIndex((move) =>
      Object.entries(action).every(([name, value]) => move.action[name] === value),
    );
    return { action, typed: WORDS[action.type] ?? String(number + 1) };
  });
}

test("the terminal and the agent offer the same moves with the same reasons, all through a run", () => {
  const steps = script("same");
  const table = ["blackjack", "--run", "--seed", "same"];
  const frames = boxman(
    ["agent", ...table],
    steps.map(({ action }) => JSON.stringify(action)),
  )
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  // The terminal echoes an unknown command in its refusal, so such lines mark where each listing starts and ends.
  const printed = boxman(
    ["play", ...table, "--data", scratchFolder()],
    steps.flatMap(({ typed }) => ["fence", "moves", "fence", typed]),
  );
  const listings = printed.split(/^.*"fence".*\n/m).filter((_, part) => part % 2 === 1);
  expect([frames.length, frames.at(-1).over, listings.length]).toEqual([steps.length + 1, true, steps.length]);
  expect(steps.length).toBeGreaterThan(40);
  for (const [step, listing] of listings.entries()) {
    const lines = listing.split("\n").filter((line) => line.trim() !== "" && !line.startsWith(">"));
    const expected = frames[step].moves.map(({ action, label, reason }) => {
      const product = STANDARD.content.products.has(action.productId ?? action.option);
      const ending = reason ? ` (${reason})` : "";
      return product ? { start: `${label} [`, ending } : { start: label + ending, ending };
    });
    expect(
      lines.map((line, place) => ({
        start: line.slice(0, expected[place]?.start.length),
        ending: / \([^()]*\.\)$/.exec(line)?.[0] ?? "",
      })),
    ).toEqual(expected);
  }
});

test("a pending choice is there again when the terminal is opened again", () => {
  const args = ["play", "blackjack", "--run", "--seed", "again", "--data", scratchFolder()];
  const options = (printed) => printed.slice(printed.indexOf("Choose a core")).match(/^ +\d\. Take.*/gm);
  const first = options(boxman(args, ["quit"]));
  const resumed = boxman(args, ["4", "quit"]);
  expect([first.length, options(resumed)]).toEqual([4, first]);
  expect(resumed).toMatch(/Resuming.*Bankroll 1,300/s);
});
