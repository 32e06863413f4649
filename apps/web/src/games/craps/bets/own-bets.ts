import type { BetView } from "@boxman/craps";
import { type Card, cardsAt } from "@boxman/engine";
import type { CrapsTable } from "../use-craps.ts";

/** A row that names no bets is taken to favour those of its tags. */
const BETS_OF_TAG: Readonly<Record<string, readonly string[]>> = {
  line: ["pass", "pass-odds"],
  dont: ["dont-pass", "dont-pass-odds", "dont-come"],
  come: ["come"],
  place: ["place-6", "place-8", "place"],
  field: ["field"],
  hardways: ["hard-8", "hard"],
  props: ["any-craps", "any-7", "eleven", "three"],
  longshot: ["twelve", "two"],
};

/** A core that favours no bet but the pass line gets these beside it, so that the felt is not bare. */
const FOR_ANY_CORE = ["field", "place-6", "place-8"];

export type OwnBetsInput = Pick<CrapsTable, "view" | "bettor" | "products">;

/** Lists the table's bets that a product favours, in its row's order. */
export function favouredBy({ view, products }: OwnBetsInput, card: Card | null | undefined): BetView[] {
  const { favours, needsBets, synergyTags = [] } = (card && products.get(card.id)?.def) ?? {};
  const names = favours ?? needsBets ?? synergyTags.flatMap((tag) => BETS_OF_TAG[tag] ?? []);
  // A name such as `come` is both a bet and a family, and the bet is meant.
  const named = (name: string): BetView | BetView[] =>
    view.bets.find(({ id }) => id === name) ?? view.bets.filter(({ family }) => family === name);
  return [...new Set(names.flatMap(named))];
}

/** Returns the line bet on the side that a bettor plays. */
export function lineBet(table: OwnBetsInput): string {
  const { view, bettor } = table;
  const made = [...view.seats.flatMap(({ positions }) => positions), ...(bettor?.kept ?? [])].map(({ betId }) => betId);
  const [favoured] = favouredBy(table, bettor?.core);
  const [side] = [...made, favoured?.id].flatMap((betId) => view.bets.find(({ id }) => id === betId)?.stance ?? []);
  return side === "wrong" ? "dont-pass" : "pass";
}

/**
 * Returns the sets of bets that the felt of few bets may show, fullest first. Each has the line, the core's bets, those
 * with a level, those that the bettor keeps up, and any on which anyone has a stake. If there is room, the felt adds the
 * bets that the bettor's other cards favour.
 */
export function ownBets(table: OwnBetsInput): Set<string>[] {
  const { view, bettor } = table;
  const ofCore = favouredBy(table, bettor?.core);
  const made = [...view.seats.flatMap(({ positions }) => positions), ...(bettor?.kept ?? [])];
  const always = [
    lineBet(table),
    ...ofCore.map(({ id }) => id),
    ...Object.keys(view.run?.betLevels ?? {}),
    ...made.map(({ betId }) => betId),
  ];
  const filler = ofCore.every(({ id, flat }) => (flat ?? id) === "pass") ? FOR_ANY_CORE : [];
  const bought = (bettor ? cardsAt(bettor) : []).flatMap((card) => favouredBy(table, card)).map(({ id }) => id);
  return [[...filler, ...bought], bought, []].map((more) => new Set([...always, ...more]));
}
