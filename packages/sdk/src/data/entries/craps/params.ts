import { BET_FAMILIES, RuleBook } from "@boxman/craps";
import { list, type Options, option } from "../../vocabulary.ts";

const CASINO_BETS = new RuleBook("casino").bets;
const spoken = (id: string): string => id.replaceAll("-", " ").replace("dont", "don't");
const named = (ids: readonly string[]): Options => Object.fromEntries(ids.map((id) => [id, spoken(id)]));

export const BETS = list(
  {
    any: ["any", "ANY_BET"],
    line: ["pass-side", "LINE_BETS"],
    "come-side": ["come-side", "COME_BETS"],
    "dont-side": ["don't-side", "DONT_BETS"],
    "long-shot": ["long-shot", "LONG_SHOTS"],
    ...named([...BET_FAMILIES, ...CASINO_BETS.map(({ id }) => id)]),
  },
  "any",
);
export const LEVELLED_BET = option({
  ...named(CASINO_BETS.filter(({ id, level }) => level === id).map(({ id }) => id)),
  chosen: ["a bet that you choose", '@bet ?? ""'],
});
export const TOTALS = [2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12];
export const FACES = [1, 2, 3, 4, 5, 6];
