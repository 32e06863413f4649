/**
 * These numbers can be the point.
 * @example rng.pick(BOX_NUMBERS)
 */
export const BOX_NUMBERS = [4, 5, 6, 8, 9, 10] as const;
export const CRAPLESS_NUMBERS = [2, 3, 4, 5, 6, 8, 9, 10, 11, 12] as const;

export type BoxNumber = (typeof BOX_NUMBERS)[number];
export type PointNumber = (typeof CRAPLESS_NUMBERS)[number];
type Face = 1 | 2 | 3 | 4 | 5 | 6;

/** Names a spot on the layout. A player has at most one position on each. */
export type BetId =
  | "pass"
  | "pass-odds"
  | "dont-pass"
  | "dont-pass-odds"
  | "come"
  | "dont-come"
  | `${"come" | "come-odds" | "put" | "put-odds" | "place" | "buy"}-${PointNumber}`
  | `${"dont-come" | "dont-come-odds" | "lay"}-${BoxNumber}`
  | "field"
  | `hard-${4 | 6 | 8 | 10}`
  | `big-${6 | 8}`
  | "any-7"
  | "any-craps"
  | "two"
  | "three"
  | "eleven"
  | "twelve"
  | `hop-${Face}-${Face}`
  | "horn"
  | "world"
  | "c-and-e"
  | "fire"
  | "small"
  | "tall"
  | "all";

export const BET_FAMILIES = [
  "pass",
  "pass-odds",
  "dont-pass",
  "dont-pass-odds",
  "come",
  "come-odds",
  "dont-come",
  "dont-come-odds",
  "put",
  "put-odds",
  "place",
  "buy",
  "lay",
  "field",
  "hard",
  "big",
  "proposition",
  "hop",
  "bonus",
] as const;

/**
 * A family groups bets that work alike. `come` is the come box and every `come-N`, and `bonus` is fire, small, tall and
 * all.
 */
export type BetFamily = (typeof BET_FAMILIES)[number];

interface BetName {
  readonly family: BetFamily;
  readonly number: number | null;
}

function tabulateNames(): ReadonlyMap<string, BetName> {
  const names = new Map<string, BetName>();
  for (const family of BET_FAMILIES) {
    names.set(family, { family, number: null });
    for (let number = 2; number <= 12; number++) names.set(`${family}-${number}`, { family, number });
  }
  for (let one = 1; one <= 6; one++) {
    for (let other = 1; other <= 6; other++) names.set(`hop-${one}-${other}`, { family: "hop", number: one + other });
  }
  for (const id of ["fire", "small", "tall", "all"]) names.set(id, { family: "bonus", number: null });
  return names;
}

/** This is filled once, as the code loads, because the sandbox forgets whatever a hook's call adds to it. */
const BET_NAMES = /* @__PURE__ */ tabulateNames();

/** Lists names that include the id of every bet. Some, such as `place-7`, are on no layout. */
export function betIds(): string[] {
  return [...BET_NAMES.keys(), "any-7", "any-craps", "two", "three", "eleven", "twelve", "horn", "world", "c-and-e"];
}

/**
 * Returns the family that a bet belongs to.
 * @example betFamily("come-odds-5") === "come-odds"
 */
export function betFamily(betId: BetId): BetFamily {
  return BET_NAMES.get(betId)?.family ?? "proposition";
}

/**
 * Returns the number in a bet's id (for a hop, its total), or null if it has none.
 * @example betNumber("place-6") === 6
 */
export function betNumber(betId: BetId): number | null {
  return BET_NAMES.get(betId)?.number ?? null;
}
