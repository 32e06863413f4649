import type { Action } from "@boxman/engine";

/** Describes a kind of random outcome that the user can force at a development table, by typing a list. */
export interface Forcing {
  readonly label: string;
  readonly example: string;
  /** Each item of the list must match this. */
  readonly item: RegExp;
  action(items: readonly string[]): Action;
}

const DRAWS: Forcing = {
  label: "Next draws of ctx.rng",
  example: "true, false, 3",
  item: /^(true|false|0|[1-9]\d{0,5})$/,
  action: (items) => ({ type: "FORCE_DRAWS", draws: items.map((item) => JSON.parse(item)) }),
};

const DICE: Forcing = {
  label: "Next dice",
  example: "3-4, 2-2",
  item: /^[1-6]-[1-6]$/,
  action: (items) => ({ type: "FORCE_DICE", dice: items.map((item) => item.split("-").map(Number)) }),
};

const CARDS: Forcing = {
  label: "Next cards",
  example: "AS, 10H, 7D:gold",
  item: /^([2-9AJQK]|10)[SHDC](:[a-z][a-z0-9-]{0,15})?$/i,
  action: (items) => ({
    type: "FORCE_CARDS",
    cards: items.map((item) => item.toLowerCase().replace(/^[^:]+/, (face) => face.toUpperCase())),
  }),
};

const OWN: Readonly<Record<string, readonly Forcing[]>> = { craps: [DICE], blackjack: [CARDS] };

export function forcingsOf(game: string): readonly Forcing[] {
  return [...(OWN[game] ?? []), DRAWS];
}
