import { ALL_OUT, describeShopping, describeStakes, type ShoppingWay } from "@boxman/engine/kit";

export type BlackjackWay = {
  /** A stake is this many times the share of the bankroll that grows it fastest, which is Kelly's criterion. Where stages have targets, it is this many times the stake that is likeliest to reach one. */
  readonly boldness: number;
  /** `adapted` doubles and splits more as its wins come to pay more, and `reckless` does so whenever it may. */
  readonly hands: "basic" | "adapted" | "reckless";
  /** It buys a consumable for up to this share of what it expects from it. */
  readonly items: number;
  readonly bank: "none" | "invests" | "both" | "borrows";
  /** It keeps back this many minimum bets to play with. */
  readonly reserve: number;
} & { readonly [Name in keyof ShoppingWay]: number };

export const DIALS: { readonly [Name in keyof BlackjackWay]: readonly BlackjackWay[Name][] } = {
  boldness: [0, 0.15, 0.3, 0.6, 1, 2, ALL_OUT],
  hands: ["basic", "adapted", "reckless"],
  items: [0, 0.3, 0.6, 1, 1.5],
  bank: ["none", "invests", "both", "borrows"],
  reserve: [1, 3, 6, 10, 16],
  foresight: [0, 0.25, 0.6, 1, 2],
  rerolls: [0, 1, 2, 4, 8],
};

const HANDS = {
  basic: "It plays basic strategy.",
  adapted: "It doubles and splits more often as its wins come to pay more.",
  reckless: "It doubles and splits nearly every hand that it may.",
};

const BANK = {
  none: "never uses the bank",
  invests: "invests its spare cash",
  both: "invests its spare cash and borrows when it is short",
  borrows: "borrows when it is short",
};

export function describe({ boldness, hands, items, bank, reserve, foresight, rerolls }: BlackjackWay): string {
  return [
    HANDS[hands],
    describeStakes(boldness),
    describeShopping(foresight, rerolls),
    ...(foresight > 0 ? [`It buys ${items === 0 ? "no" : items < 1 ? "only cheap" : "any useful"} consumables.`] : []),
    `It ${BANK[bank]}, and keeps ${reserve} minimum ${reserve === 1 ? "bet" : "bets"} in hand.`,
  ].join(" ");
}
