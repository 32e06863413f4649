import { expect, test } from "vitest";
import { reactionsIn } from "./reactions.ts";

const reacted = (product) => ({ type: "REACTED", player: "Ann", product, uid: 1 });
const posting = (cause, amount) => ({ type: "POSTING", cause, amount });

test("a reaction is credited with what its commands did, and with nothing that the table did next", () => {
  const events = [
    reacted("rent"),
    posting("charge", -30),
    { type: "LOST", product: "rent", how: "expired" },
    reacted("counter"),
    { type: "BLIND_CLEARED" },
    posting("reward", 100),
    { type: "OFFERED", products: [] },
    reacted("gilder"),
    { type: "MODIFIED", modifier: "gold" },
  ];
  expect(reactionsIn(events, (id) => id.toUpperCase()).map(({ note }) => note)).toEqual(["−30, Gone", "", "+ GOLD"]);
});
