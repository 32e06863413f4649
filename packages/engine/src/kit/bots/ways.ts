import type { Bot } from "../bot.ts";

/** A way of playing gives a value to each of a game's dials. It is plain JSON. */
export type Way = Readonly<Record<string, string | number>>;

/** A game's bots are one player with dials. The search for exploits turns them. */
export interface Ways<R = unknown, V = unknown, W extends Way = Way> {
  /** Lists the values that the search may give each dial. Neighbouring values play the most alike. */
  readonly dials: { readonly [Name in keyof W]: readonly W[Name][] };
  /** The game's best bot plays this way, carefully. */
  readonly best: W;
  /** Says how a way plays, in a few sentences. */
  describe(way: W): string;
  /** A careful bot tries each offer in its own loadout, which plays better and costs several times as much. */
  bot(way: W, careful: boolean): Bot<R, V>;
}

/** This boldness bets the table's maximum whatever the bankroll. */
export const ALL_OUT = 99;

/** Puts a way's boldness into words. It is a multiple of the stake that grows a bankroll fastest. */
export function describeStakes(boldness: number): string {
  if (boldness === 0) return "It bets the minimum.";
  if (boldness === ALL_OUT) return "It always bets the maximum.";
  const share = boldness < 0.3 ? "a small" : boldness < 1 ? "a moderate" : "a large";
  return `It stakes ${share} share of its bankroll, up to the maximum.`;
}

/** Puts a way of shopping into words. */
export function describeShopping(foresight: number, rerolls: number): string {
  if (foresight === 0) return "It buys no products.";
  const buying =
    foresight < 0.5
      ? "what pays back soon"
      : foresight <= 1
        ? "what pays over the run"
        : "freely for the stages to come";
  const rerolling =
    rerolls === 0 ? "never rerolls" : `rerolls ${rerolls === 1 ? "once" : `up to ${rerolls} times`} a shop`;
  return `It buys ${buying}, and ${rerolling}.`;
}
