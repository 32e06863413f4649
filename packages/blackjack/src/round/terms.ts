import { count, flag, hundredths, option, percent, type Settings, times } from "@boxman/engine";
import { CLASSIC_COUNTING, type Counting } from "./count.ts";

export const PLAY_KNOBS = {
  naturalPays: times(1.5, { min: 1, max: 10, label: "What a natural pays" }),
  dealerStands: count(17, { min: 12, max: 21, label: "Total on which the dealer stands" }),
  dealerHitsSoft: flag(false, "The dealer hits that total when it is soft"),
  doubleOn: option("any", ["any", "9-11", "10-11", "none"], "Two-card totals that may be doubled"),
  doubleMultiplier: count(2, { min: 2, max: 10, label: "What a double multiplies the stake by" }),
  doubleAfterSplit: flag(true, "A split hand may be doubled"),
  mostHands: count(4, { min: 1, max: 4, label: "Hands that splitting may make" }),
  resplitAces: flag(false, "Split aces may be split again"),
  hitSplitAces: flag(false, "Split aces may draw more than one card"),
  surrender: flag(true, "Late surrender is offered"),
  surrenderRate: percent(50, { max: 100, label: "Share of the stake that surrender returns" }),
  insurance: flag(true, "Insurance is offered against an ace"),
  insurancePays: times(2, { min: 1, max: 10, label: "What insurance pays" }),
};

export const OPTIONAL_PLAYS = ["double", "split", "surrender", "insurance"] as const;
export type OptionalPlay = (typeof OPTIONAL_PLAYS)[number];

/** Holds the rules that a round is played by, which are the profile's rules as changed by the house rules in force. */
export interface Terms extends Settings<typeof PLAY_KNOBS> {
  readonly player: Counting;
  readonly dealer: Counting;
  /** A natural pays this percentage of its stake. */
  readonly naturalPercent: number;
  readonly tiesLose: boolean;
  readonly upcardHidden: boolean;
  /** Maps each play that a house rule bars to that rule's name. */
  readonly barred: Readonly<Partial<Record<OptionalPlay, string>>>;
}

export function classicTerms(settings: Settings<typeof PLAY_KNOBS>): Terms {
  return {
    ...settings,
    player: CLASSIC_COUNTING,
    dealer: CLASSIC_COUNTING,
    naturalPercent: hundredths(settings.naturalPays),
    tiesLose: false,
    upcardHidden: false,
    barred: {},
  };
}
