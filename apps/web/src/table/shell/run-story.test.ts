import { expect, test } from "vitest";
import { runStory } from "./run-story.ts";

const reading = {
  begins: ({ type }) => type === "BEGUN",
  marks: ({ type }) => type === "BEGUN" || type === "ROUND",
  shared: (role) => role === "shooter",
  gain: ({ before, after }, hook) => (hook === "pay" ? after - before : undefined),
};
const posting = (player, balance) => ({ type: "POSTING", player, balance });
const trace = (player, hook, product, before, after) => ({
  type: "TRACE",
  player,
  hook,
  steps: [{ product, before, after }],
});

test("a story is one player's, from the start of the run, with every product that they gained", () => {
  const events = [
    { type: "JOINED", player: "ann:shooter", role: "shooter" },
    posting("ann", 50),
    trace("ann", "pay", "from-free-play", 1, 2),
    { type: "ROUND" },
    posting("ann", 1000),
    { type: "BEGUN" },
    { type: "GAINED", player: "ann", product: "idle" },
    trace("ann:shooter", "dice", "bender", 7, 8),
    trace("ann", "pay", "booster", 10, 15),
    trace("bob", "pay", "booster", 10, 900),
    trace("ann", "pay", "booster", 20, 30),
    { type: "REACTED", player: "ann", product: "rent" },
    { ...posting("ann", 1045), cause: "charge", subject: "rent", amount: -5 },
    posting("bob", 9),
    { type: "ROUND" },
  ];
  expect(runStory(events, "ann", reading)).toEqual({
    bankrolls: [1000, 1045],
    contributions: [
      { product: "booster", fired: 2, gain: 15 },
      { product: "bender", fired: 1, gain: 0 },
      { product: "idle", fired: 0, gain: 0 },
      { product: "rent", fired: 1, gain: -5 },
    ],
  });
});

test("once every player has left, the story is the last one's, and ends on what they walked away with", () => {
  const events = [
    posting("ann", 500),
    { type: "BEGUN" },
    { type: "GAINED", player: "ann", product: "core" },
    { type: "LEFT", player: "bob" },
    posting("ann", 620),
    { ...posting("ann", 0), cause: "cash-out" },
    { type: "LEFT", player: "ann" },
    { type: "ROUND" },
  ];
  expect(runStory(events, undefined, reading)).toMatchObject({
    bankrolls: [500, 620],
    contributions: [{ product: "core" }],
  });
});
