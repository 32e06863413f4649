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

test("a purchase or a reroll is shown to the others who share the shop, and not to whoever made it", () => {
  const events = [
    { type: "GAINED", player: "Ann", product: "dare", how: "bought" },
    { type: "POSTING", player: "Ann", cause: "reroll", amount: -40 },
  ];
  const shownTo = (viewer) => events.map((event) => engineNews(event, viewer, new Map())?.shown);
  expect([shownTo("Bo"), shownTo("Ann")]).toEqual([
    [true, true],
    [false, false],
  ]);
});
