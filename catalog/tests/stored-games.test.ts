import { Books, profileKeys, rowsOf } from "@boxman/engine";
import { expect, it } from "vitest";
import { readFixture } from "../../packages/server/test/fixture.ts";
import { DEFAULT_REGISTRY, GAMES } from "../src/index.ts";

const games = GAMES.map(({ game }) => game);
const recordOf = (name) => JSON.parse(readFixture("0.1.0", `${name}.record.json`).toString());

// A stored release and a pack's scenarios name no value for a key that is newer than they are, so they play by its
// default. A new key's default must therefore play as before, which the stored tables in the server's tests check.
it("never changes or drops a key's default", async () => {
  const keys = [...profileKeys(games, rowsOf(DEFAULT_REGISTRY))];
  const lines = keys.map(([key, { knob }]) => `${key} ${knob.default}\n`).toSorted();
  // Add a line to this file for a new key. Never change or remove one: retune the game in catalog/profiles instead.
  await expect(lines.join("")).toMatchFileSnapshot("defaults.txt");
  const { profile } = recordOf("craps-closed");
  const tunedInFixture = /^(craps\.(run|shop)\.|blackjack\.run\.bankroll|extra\/)/;
  const released = Object.entries(profile).filter(([key]) => !tunedInFixture.test(key));
  expect(lines).toEqual(expect.arrayContaining(released.map(([key, value]) => `${key} ${value}\n`)));
});

const AMOUNTS = [
  "amount",
  "balance",
  "bankroll",
  "stake",
  "payout",
  "returned",
  "principalReturned",
  "principalLost",
  "principal",
  "profit",
  "net",
  "reward",
];

it.each(["craps-closed", "blackjack-closed", "split-closed"])(
  "notices any one amount that is altered in %s",
  (name) => {
    const { table, log } = recordOf(name);
    const steps = log.flatMap((entry) => entry.steps);
    const addsUp = () => {
      const books = new Books(games.find(({ id }) => id === table.game).authority.auditor);
      try {
        for (const step of steps) books.read(step);
        return true;
      } catch (error) {
        if (error.code !== "LOG_MISMATCH") throw error;
        return false;
      }
    };
    expect(addsUp()).toBe(true);
    const unnoticed = [];
    for (const part of steps.flatMap(({ action, events }) => [action, ...events])) {
      for (const field of AMOUNTS.filter((each) => typeof part[each] === "number")) {
        part[field]++;
        if (addsUp()) unnoticed.push(`${part.type} ${field}`);
        part[field]--;
      }
    }
    expect(unnoticed).toEqual([]);
  },
);
