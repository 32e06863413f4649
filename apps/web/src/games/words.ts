import { RUN_ENDINGS } from "@boxman/blackjack";
import type { RunWords } from "@boxman/engine";
import { ENDINGS } from "./craps/run/endings.ts";

/**
 * Holds the words that other pages use for a game. They are kept apart so that those pages need not load its screen.
 */
export interface GameWords extends RunWords {
  readonly icon: string;
  /** This is the game's word for an environment rule. */
  readonly rule: string;
  readonly rulePlural: string;
  readonly endings: Readonly<Record<string, string>>;
  /** Each rule set has a one-line description here. */
  readonly rules: Readonly<Record<string, string>>;
}

const WORDS: Readonly<Record<string, GameWords>> = {
  craps: {
    icon: "rolling-dices",
    stage: "ante",
    play: "roll",
    rule: "boss",
    rulePlural: "bosses",
    endings: Object.fromEntries(Object.entries(ENDINGS).map(([ending, { title }]) => [ending, title])),
    rules: {
      casino: "Las Vegas craps, with every bet. Tips teach it as you go.",
      quick: "Line, come and field bets only, all settled within the round.",
    },
  },
  blackjack: {
    icon: "poker-hand",
    stage: "stage",
    play: "hand",
    rule: "house rule",
    rulePlural: "house rules",
    endings: RUN_ENDINGS,
    rules: { classic: "You against the dealer. Friends can watch." },
  },
};

export function wordsOf(game: string): GameWords {
  return (
    WORDS[game] ?? {
      icon: "token",
      stage: "stage",
      play: "play",
      rule: "rule",
      rulePlural: "rules",
      endings: {},
      rules: {},
    }
  );
}
