import { expect, test } from "vitest";
import { engineNews } from "./engine-news.ts";

const cards = new Map([["base/steady", { name: "Steady" }]]);
const text = (event) => engineNews({ product: "base/steady", ...event }, "Ann", cards)?.text;

test("news names players and products, and never a seat's id or a code", () => {
  expect(text({ type: "GAINED", player: "Ann:shooter", how: "picked" })).toBe("Ann picked Steady.");
  expect(text({ type: "GAINED", player: "house:bot", how: "picked" })).toBe("The bot picked Steady.");
  expect(text({ type: "LOST", player: "Ann", how: "benched" })).toBeUndefined();
});

test.each(["JOINED", "LEFT"])("%s is shown to the other players, and not to the one who comes or goes", (type) => {
  const shownTo = (viewer) => engineNews({ type, player: "Cat", role: "spectator" }, viewer, cards).shown;
  expect(["Ann", "Cat", null].map(shownTo)).toEqual([true, false, false]);
});
