import { type BetId, BOX_NUMBERS } from "../../bets/bet-id.ts";

/** A way to play: the bets that it makes, and the synergy tags of the products that are meant for them. */
export interface Style {
  readonly tags: readonly string[];
  readonly bets: readonly BetId[];
}

const onEach = (stem: string, numbers: readonly number[] = BOX_NUMBERS): BetId[] =>
  numbers.map((number) => `${stem}-${number}` as BetId);

const FACES = [1, 2, 3, 4, 5, 6];
const HARDWAYS = onEach("hard", [4, 6, 8, 10]);
const HORN_BETS: readonly BetId[] = ["any-craps", "three", "eleven", "horn", "c-and-e"];
const hops = (wanted: (a: number, b: number) => boolean): BetId[] =>
  FACES.flatMap((a) => FACES.filter((b) => a <= b && wanted(a, b)).map((b) => `hop-${a}-${b}` as BetId));

function build(tag: string, about: string, bets: readonly BetId[]): Style & { readonly about: string } {
  return { tags: [tag], about, bets };
}

/** The builds, by the tag that their products carry. */
export const BUILDS = {
  line: build("line", "the pass line and its odds", ["pass", "pass-odds"]),
  come: build("come", "a ladder of come bets and their odds", ["pass", "come", ...onEach("come-odds")]),
  dont: build("dont", "the don't side", ["dont-pass", "dont-pass-odds", "dont-come", "lay-4", "lay-10"]),
  place: build("place", "place bets", onEach("place")),
  field: build("field", "the field", ["field"]),
  hardways: build("hardways", "the hardways", HARDWAYS),
  props: build("props", "propositions", ["any-7", ...HORN_BETS]),
  longshot: build("longshot", "long shots", [
    "two",
    "twelve",
    ...hops((a, b) => a === b && a > 1 && a < 6),
    "small",
    "tall",
  ]),
};

export const BUILD_TAGS: readonly string[] = Object.keys(BUILDS);

/** Each build with the two bets that repay a level soonest on the side: the field, and its own side's come bet. */
export const BROAD_BUILDS: readonly Style[] = Object.values(BUILDS).map(({ tags, bets }) => {
  const wrong = bets.includes("dont-pass") || bets.includes("any-7");
  return { tags, bets: [...new Set<BetId>([...bets, "field", wrong ? "dont-come" : "come"])] };
});

/** Every bet that has a level and does not oppose the shooter. Spreading is the most that levels alone can do. */
export const WHOLE_LAYOUT: Style = {
  tags: BUILD_TAGS,
  bets: [
    "pass",
    "come",
    "field",
    ...["put", "place", "buy"].flatMap((stem) => onEach(stem)),
    ...onEach("big", [6, 8]),
    ...HARDWAYS,
    ...HORN_BETS,
    "two",
    "twelve",
    ...hops((a, b) => a + b !== 7),
  ],
};

/** Both sides at once. With levels on each, a round cannot lose. */
export const BOTH_SIDES: Style = {
  tags: BUILD_TAGS,
  bets: ["pass", "dont-pass", "come", "dont-come", "field", "any-7"],
};

/** The hedge that is left when opposing bets are refused: something wins on every total, the come bet on the 7. */
export const EVERY_TOTAL: Style = {
  tags: BUILD_TAGS,
  bets: ["pass", "come", "field", "any-craps", ...onEach("place", [5, 6, 8])],
};
