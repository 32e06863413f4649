import { countOf } from "@boxman/engine";
import { ALL_OUT, describeShopping, describeStakes, type ShoppingWay } from "@boxman/engine/kit";
import type { BetFamily } from "../../bets/bet-id.ts";
import type { Bet } from "../../bets/rule-book.ts";
import { covers } from "../../run/boss-effects.ts";

/** Each build names the bets and the families of bets that it plays. Its name is the tag that its products carry. */
export const BUILDS = {
  line: { about: "the pass line and its odds", bets: ["pass", "pass-odds"] },
  come: { about: "pass and come bets with come odds", bets: ["pass", "come", "come-odds"] },
  dont: {
    about: "the don't side",
    bets: ["dont-pass", "dont-pass-odds", "dont-come", "dont-come-odds", "lay"],
  },
  place: { about: "place bets", bets: ["place"] },
  field: { about: "the field", bets: ["field"] },
  hardways: { about: "the hardways", bets: ["hard"] },
  props: { about: "propositions", bets: ["any-7", "any-craps", "three", "eleven", "horn", "c-and-e"] },
  longshot: { about: "long shots", bets: ["two", "twelve", "hop-2-2", "hop-3-3", "hop-4-4", "hop-5-5"] },
} satisfies Record<string, { about: string; bets: readonly (BetFamily | Bet["id"])[] }>;

const SPREADS = {
  either: "any bets of whichever side suits its core",
  right: "any bets that are with the shooter",
  wrong: "any bets that are against the shooter",
  build: "the few bets that suit a core which it picks at random",
  common: "the line, come, field and place bets",
  hedge: "bets on both sides or, where that is refused, on every total",
};

const COMMON = ["pass", "pass-odds", "come", "field", "place"];
const BOTH_SIDES = ["pass", "dont-pass", "come", "dont-come", "field", "any-7"];
const EVERY_TOTAL = ["pass", "come", "field", "any-craps", "place-5", "place-6", "place-8"];

/** No layout has more lines than this. */
export const EVERY_BET = 99;

export type CrapsWay = {
  /** The bets are chosen from these. */
  readonly bets: keyof typeof BUILDS | keyof typeof SPREADS;
  /** It keeps up this many bets before the ante `widenAt`, and `breadth` of them from then on. */
  readonly opening: number;
  readonly widenAt: number;
  readonly breadth: number;
  /** Where levels are scarce it keeps to one build, unless a mix would make more even when counted at this share. */
  readonly mixing: number;
  /** A stake is this many times the share of the bankroll that grows it fastest, which is Kelly's criterion. */
  readonly boldness: number;
  /** It sizes each stake to that bet's edge and risk, or spreads the same money evenly over every bet that pays. */
  readonly stakes: "sized" | "even";
  /** It may play and shop as if no boss were in force. */
  readonly boss: "heeded" | "ignored";
  /** It buys a level that repays itself within this many times the rolls that the blind should still take. */
  readonly patience: number;
  /** It also buys levels for the blinds to come, while it expects to need under this share of the rolls that are left. */
  readonly dawdle: number;
  /** If it is behind with this many seven-outs left, it gambles its whole bankroll, even on bets with no edge. */
  readonly lastStand: number;
  /** It keeps back this many maximum bets to play with. */
  readonly reserve: number;
} & { readonly [Name in keyof ShoppingWay]: number };

export const DIALS: { readonly [Name in keyof CrapsWay]: readonly CrapsWay[Name][] } = {
  bets: [...Object.keys(SPREADS), ...Object.keys(BUILDS)] as CrapsWay["bets"][],
  opening: [1, 2, 3, 5, 8, 16, EVERY_BET],
  widenAt: [2, 3, 4, 5, 6],
  breadth: [2, 4, 8, 16, 30, EVERY_BET],
  mixing: [0, 0.3, 0.5, 0.7, 1],
  boldness: [0, 0.3, 0.5, 0.75, 1.1, 1.6, ALL_OUT],
  stakes: ["sized", "even"],
  boss: ["heeded", "ignored"],
  patience: [0, 0.5, 1, 1.5, 2.5, 5],
  dawdle: [0, 0.05, 0.1, 0.2, 0.4],
  lastStand: [0, 1, 2, 3],
  reserve: [1, 3, 6, 10, 16],
  foresight: [0, 0.15, 0.3, 0.6, 1, 2, 4],
  rerolls: [0, 1, 2, 4, 8],
};

export function breadthAt({ opening, widenAt, breadth }: CrapsWay, ante: number): number {
  return ante < widenAt ? opening : breadth;
}

/** Returns the side of the first named bet that has one. */
function stanceOf(names: readonly string[], bets: readonly Bet[]): Bet["stance"] | undefined {
  const named = names.flatMap((name) => among([name], bets));
  return named.find(({ stance }) => stance)?.stance;
}

function among(names: readonly string[], bets: readonly Bet[]): Bet[] {
  return bets.filter((bet) => covers(names, bet));
}

/** Splits off, from some bets, those of each build. */
export function buildsAmong(bets: readonly Bet[]): Bet[][] {
  return Object.values(BUILDS).map((build) => among(build.bets, bets));
}

/** Names the builds that have any of some bets. */
export function buildsWith(bets: readonly Bet[]): string[] {
  return Object.entries(BUILDS).flatMap(([name, build]) => (among(build.bets, bets).length > 0 ? name : []));
}

/** Returns those of some bets that are in the first build which has one of them. */
export function buildOf(bet: Bet, bets: readonly Bet[]): Bet[] {
  return buildsAmong(bets).find((build) => build.includes(bet)) ?? [bet];
}

/** Lists the sets of bets that a way may play. It plays one of them for the whole run, or if there is none, its core's bets. */
export function layoutsOf(name: CrapsWay["bets"], all: readonly Bet[], refuseOpposing: boolean): (readonly Bet[])[] {
  const side = (against: Bet["stance"]): Bet[] => all.filter(({ stance }) => stance !== against);
  const named = (names: readonly string[]): Bet[] => {
    const bets = among(names, all);
    const opposed = refuseOpposing && stanceOf(names, bets);
    const playable = bets.filter(({ stance }) => !opposed || !stance || stance === opposed);
    return playable.length > 0 ? playable : side("wrong");
  };
  if (name === "either") return refuseOpposing ? [side("wrong"), side("right")] : [all];
  if (name === "right" || name === "wrong") return [side(name === "right" ? "wrong" : "right")];
  if (name === "build") return [];
  if (name === "hedge") return [named(refuseOpposing ? EVERY_TOTAL : BOTH_SIDES)];
  return [named(name === "common" ? COMMON : BUILDS[name].bets)];
}

function describeLevels({ patience, dawdle }: CrapsWay): string {
  if (patience === 0) return "It buys no levels.";
  const which =
    patience < 1 ? "that repay themselves quickly" : patience < 2 ? "that repay themselves within the ante" : "eagerly";
  return `It buys levels ${which}${dawdle > 0 ? `, and puts off clearing ${dawdle < 0.2 ? "an easy" : "an"} ante to buy more` : ""}.`;
}

export function describe(way: CrapsWay): string {
  const { bets, opening, widenAt, breadth, boldness, reserve, foresight, rerolls } = way;
  const count = (most: number): string =>
    most === EVERY_BET ? "every one that pays" : most === 1 ? "the best one" : `the best ${most}`;
  const chosenFrom = bets in BUILDS ? BUILDS[bets as keyof typeof BUILDS].about : SPREADS[bets as keyof typeof SPREADS];
  const spread =
    opening === breadth ? count(breadth) : `${count(opening)} through ante ${widenAt - 1}, and then ${count(breadth)}`;
  return [
    `It plays ${chosenFrom}: ${spread}.`,
    ...(way.mixing < 1
      ? [`If levels are scarce, it keeps to one build${way.mixing > 0 ? " unless a mix would make far more" : ""}.`]
      : []),
    describeStakes(boldness),
    ...(way.stakes === "even" ? ["It spreads that evenly over its bets."] : []),
    ...(way.boss === "ignored" ? ["It pays no heed to bosses."] : []),
    ...(way.lastStand > 0
      ? [`If it is behind with ${countOf(way.lastStand, "seven-out")} left, it bets all that it can.`]
      : []),
    describeLevels(way),
    describeShopping(foresight, rerolls),
    `It keeps ${reserve} maximum ${reserve === 1 ? "bet" : "bets"} in hand.`,
  ].join(" ");
}
