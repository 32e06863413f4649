import { expect, test } from "vitest";
import { controllerWith, TestSeat } from "../../test/seat.ts";
import { playOut } from "./bots/basic.ts";
import { SIMULATED_STAKE, simulateBasicStrategy } from "./simulate.ts";

test("the simulator and a real table of the same seed come to the same money", () => {
  const [rounds, buyIn] = [3000, 1_000_000];
  const seat = new TestSeat({ controller: controllerWith({ "table.buyIn": buyIn }), seed: "both" });
  const looking = { view: () => seat.view, moves: (types) => seat.moves(...types) };
  while (seat.state.played < rounds) {
    const { view } = seat;
    seat.act(view.phase === "betting" ? "DEAL" : playOut(looking, view).type, { amount: SIMULATED_STAKE });
  }
  expect(seat.events.filter(({ type }) => type === "SPLIT").length).toBeGreaterThan(50);
  expect(seat.bankroll - buyIn).toBe(simulateBasicStrategy(rounds, "both").net);
});

test("basic strategy meets the published edge of 0.376% within the interval of a million rounds", () => {
  const { edge, margin } = simulateBasicStrategy(1_000_000, "edge");
  expect(margin).toBeLessThan(0.0023);
  expect(Math.abs(edge - 0.00376)).toBeLessThan(margin);
});

test("on the same cards, paying naturals 6 to 5 costs the published 1.36%", () => {
  const edgeAt = (pays) => simulateBasicStrategy(200_000, "edge", { "blackjack.play.naturalPays": pays }).edge;
  expect(edgeAt(1.2) - edgeAt(1.5)).toBeCloseTo(0.0136, 3);
});
