import { DEFAULT_REGISTRY } from "@boxman/catalog";
import { MAX_MONEY } from "@boxman/engine";
import { addRounds, gainShareOfTarget, scaleTarget } from "@boxman/sdk";
import { expect, test } from "vitest";
import { controllerWith, TestSeat } from "../../test/seat.ts";
import { blackjack } from "../game.ts";
import { cardCount } from "../round/composition.ts";
import { offerable } from "./shop.ts";
import { newStage } from "./stages.ts";

const STAGES = {
  "run.cores": 0,
  "run.target": 1200,
  "run.stages": 3,
  "run.stageRounds": 3,
  "run.minimum": 50,
  "run.spread": 20,
  "run.growth": 2,
  "director.odds": 0,
  "goals.streak.reward": 0,
};
const run = (settings = {}, products = []) =>
  new TestSeat({ controller: controllerWith({ ...STAGES, ...settings }, products), mode: "run" });
const win = (seat, amount = 100) => seat.deal("10 9", "10 7", "", amount).act("STAND");
const push = (seat) => seat.deal("10 8", "10 8", "", seat.view.limits.minimum).act("STAND");
const status = (seat) => seat.controller.status(seat.state).run;
const row = (hooks) => ({ id: "it", name: "It", game: "blackjack", kind: "permanent", text: "For a test.", ...hooks });

test("a stage is cleared as soon as its target is met, and pays for the rounds that are left", () => {
  const seat = win(run({ "run.clearPay": 10, "run.earlyPay": 5 }));
  expect(seat.view.run.checkpoint).toMatchObject({ target: 1200, roundsLeft: 2, reward: 120, perRound: 60 });
  win(seat);
  expect(seat.bankroll).toBe(1200 + 120 + 60);
  expect(seat.view.run.checkpoint).toMatchObject({ target: 2400, roundsLeft: 3, nextTarget: 4800 });
  expect(status(seat)).toMatchObject({ stage: 2, cleared: 1, plays: 2 });
});

test("a missed target ends the run, even one with no last stage, and a loan does not meet it", () => {
  const seat = push(push(push(run({ "run.stages": 0 }).open("pawn-ticket", 800))));
  expect(seat.bankroll).toBe(1800);
  expect(status(seat)).toMatchObject({ ended: "short", stage: 1, cleared: 0 });
});

test("clearing the last stage wins and pays nothing, and nobody cashes out before that", () => {
  const seat = win(run({ "run.stages": 2, "run.clearPay": 50, "goals.fortune.target": 1 }), 200);
  expect(seat.refusal("CASH_OUT")).toBe("NO_EARLY_EXIT");
  win(seat, 600);
  expect(status(seat)).toMatchObject({ won: true, stage: 2, cleared: 2, score: 2400 });
});

test("targets, limits and prices grow by one curve, which stops at the most money", () => {
  const seat = run({ "run.ramp": 50, "shop.keepsPace": true, "shop.inflation": 0, "run.bankroll": 10_000 });
  const stages = [1, 2, 3].map(() => {
    const { run, limits, offers } = seat.act("FORCE_OFFER", { productId: "blackjack/gold-leaf" }).view;
    push(seat);
    return [run.goal.target, limits.minimum, offers.at(-1).price];
  });
  expect(stages).toEqual([
    [1200, 50, 100],
    [2400, 100, 200],
    [6000, 250, 500],
  ]);
  expect(newStage(seat.controller.table(seat.state), 40).target).toBe(MAX_MONEY);
});

test("a stage's shop closes at the first deal, and its bank stays open", () => {
  const seat = run({ "shop.perStage": true, "shop.slots": 2, "shop.items": 3 });
  const { offers, bank } = seat.view;
  expect(offers.map(({ card }) => card.kind === "permanent")).toEqual([true, true, false, false, false]);
  push(seat);
  expect(seat.view).toMatchObject({ shop: { open: false }, offers: [], bank });
  expect(seat.refusal("BUY_ITEM", { productId: offers[0].card.id })).toBe("SHOP_CLOSED");
  expect(seat.refusal("REROLL_SHOP")).toBe("SHOP_CLOSED");
  expect(win(seat, 200).view.offers).toHaveLength(5);
});

test("house rules that are dealt by the stage last exactly through it", () => {
  const seat = run({ "director.perStage": 2, "director.odds": 100, "director.firstRound": 2, "director.budget": 9 });
  const rules = () => seat.view.houseRules.map(({ id }) => id);
  expect(push(seat).view.houseRules).toEqual([]);
  win(seat, 200);
  const second = rules();
  expect(second).toHaveLength(2);
  push(seat);
  expect(rules()).toEqual(second);
  win(seat, 1200);
  expect(rules().filter((id) => !second.includes(id))).toHaveLength(2);
});

test("commands change this stage alone, and never take its last round", () => {
  const onArrive = () => [scaleTarget(150), addRounds(-9), gainShareOfTarget(10)];
  const seat = run({}, [row({ onArrive })]).grant("test/it");
  expect(seat.view.run.checkpoint).toMatchObject({ target: 1800, roundsLeft: 1 });
  expect(seat.bankroll).toBe(1180);
  expect(win(seat, 700).view.run.checkpoint).toMatchObject({ target: 2400, roundsLeft: 3 });
});

test("a run can have a smaller shoe than free play", () => {
  const controller = controllerWith({ ...STAGES, "run.decks": 1, "run.reserve": 20 });
  const shoeIn = (mode) => new TestSeat({ controller, mode }).view.shoe;
  expect(shoeIn("run")).toMatchObject({ size: 52, reserve: 20 });
  expect(cardCount(shoeIn("run").composition)).toBe(52);
  expect(shoeIn("free")).toMatchObject({ size: 416, reserve: 78 });
});

test("the shop offers a harder stage only while there is a next one, and nothing that lacks what it works on", () => {
  const controller = blackjack.controller(DEFAULT_REGISTRY, {
    ...Object.fromEntries(Object.entries(STAGES).map(([key, value]) => [`blackjack.${key}`, value])),
    "blackjack.run.bankroll": 10_000,
    "blackjack.shop.checkNeeds": true,
    "blackjack/the-dare.enabled": true,
    "blackjack/jeweller.enabled": true,
  });
  const seat = new TestSeat({ controller, mode: "run" });
  const offered = () => offerable(controller.table(seat.state)).map(({ id }) => id.replace("blackjack/", ""));
  const hasDare = () => seat.view.offers.some(({ card }) => card.id === "blackjack/the-dare");
  expect(offered().filter((id) => ["jeweller", "looking-glass", "blackout"].includes(id))).toEqual([]);
  seat.grant("black-tie").act("FORCE_RULE", { ruleId: "blackjack/face-down" });
  expect(offered()).toEqual(expect.arrayContaining(["looking-glass", "blackout"]));
  expect([hasDare(), push(seat) && hasDare(), push(seat) && hasDare()]).toEqual([false, true, false]);
});

test("a shop that checks needs sells no item that a house rule in force would stop", () => {
  const itemsUnder = (rule) => {
    const controller = controllerWith({ "shop.checkNeeds": true, "shop.items": 8, "shop.reroll": 1, "run.cores": 0 });
    const seat = new TestSeat({ controller, mode: "run" }).act("FORCE_RULE", { ruleId: `blackjack/${rule}` });
    const shelves = Array.from({ length: 12 }, () => seat.act("REROLL_SHOP").view.offers.map(({ card }) => card));
    return shelves.flat().flatMap(({ id, kind }) => (kind === "consumable" ? id : []));
  };
  expect(itemsUnder("empty-sleeves")).toEqual([]);
  expect(itemsUnder("hands-off")).not.toContain("blackjack/overdrive");
  expect(itemsUnder("face-down")).toContain("blackjack/overdrive");
});
