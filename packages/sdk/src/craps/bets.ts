import { BET_FAMILIES, type BetFamily, type BetId, betFamily, type SettlementEvent } from "@boxman/craps";

/**
 * Lists some bets, each by its id or its family.
 * @example const bets: Bets = ["place-6", "hard"];
 */
export type Bets = readonly (BetId | BetFamily)[];

/**
 * Matches every bet on the layout.
 * @example onWins(events, ANY_BET, (win) => boost(win, knobs.bonus))
 */
export const ANY_BET: Bets = BET_FAMILIES;

/**
 * Matches the pass line and its odds.
 * @example onWins(events, LINE_BETS, (win) => boost(win, knobs.bonus))
 */
export const LINE_BETS: Bets = ["pass", "pass-odds"];

/**
 * Matches come bets, in the box or on a number, and their odds.
 * @example countBets(layout, COME_BETS)
 */
export const COME_BETS: Bets = ["come", "come-odds"];

/**
 * Matches the don't side, which is don't pass, don't come, their odds, and lays.
 * @example onLosses(events, DONT_BETS, (loss) => refund(loss, knobs.share))
 */
export const DONT_BETS: Bets = ["dont-pass", "dont-pass-odds", "dont-come", "dont-come-odds", "lay"];

/**
 * Matches the odds behind any bet. They have no level, and do not count towards the layout's limit.
 * @example countBets(layout, ANY_BET) - countBets(layout, ODDS_BETS)
 */
export const ODDS_BETS: Bets = ["pass-odds", "dont-pass-odds", "come-odds", "dont-come-odds", "put-odds"];

/**
 * Matches the long shots, which are hops, the 2, the 12, fire, small, tall and all.
 * @example onWins(events, LONG_SHOTS, (win) => multiply(win, knobs.factor))
 */
export const LONG_SHOTS: Bets = ["hop", "two", "twelve", "bonus"];

/**
 * Says whether a bet is one of these.
 * @example isAmong("come-5", COME_BETS) === true
 */
export function isAmong(betId: BetId, bets: Bets): boolean {
  return bets === ANY_BET || bets.includes(betId) || bets.includes(betFamily(betId));
}

/**
 * Returns the settlements, with each win on these bets changed.
 * @example onPostResolve: (events, { knobs }) => onWins(events, ["field"], (win) => boost(win, knobs.bonus))
 */
export function onWins(
  events: readonly SettlementEvent[],
  bets: Bets,
  change: (win: SettlementEvent) => SettlementEvent,
): SettlementEvent[] {
  return events.map((event) => (event.kind === "win" && isAmong(event.betId, bets) ? change(event) : event));
}

/**
 * Returns the settlements, with each loss on these bets changed.
 * @example onPostResolve: (events, { knobs }) => onLosses(events, ["hard"], (loss) => refund(loss, knobs.share))
 */
export function onLosses(
  events: readonly SettlementEvent[],
  bets: Bets,
  change: (loss: SettlementEvent) => SettlementEvent,
): SettlementEvent[] {
  return events.map((event) => (event.kind === "loss" && isAmong(event.betId, bets) ? change(event) : event));
}

/**
 * Returns the wins on these bets.
 * @example winsOn(events, DONT_BETS).length
 */
export function winsOn(events: readonly SettlementEvent[], bets: Bets): SettlementEvent[] {
  return events.filter(({ kind, betId }) => kind === "win" && isAmong(betId, bets));
}

/**
 * Returns the losses on these bets.
 * @example lossesOn(events, ["proposition"]).length
 */
export function lossesOn(events: readonly SettlementEvent[], bets: Bets): SettlementEvent[] {
  return events.filter(({ kind, betId }) => kind === "loss" && isAmong(betId, bets));
}

/**
 * Returns how many of these bets are in `ctx.layout`, or in `ctx.wins`.
 * @example countBets(layout, ["place"])
 */
export function countBets(byBet: Readonly<Partial<Record<BetId, number>>>, bets: Bets): number {
  return (Object.keys(byBet) as BetId[]).filter((betId) => isAmong(betId, bets)).length;
}

/**
 * In `onPostResolve`, returns the owner's stakes by bet: those that the roll has decided, and those that are still up.
 * @example stakesAtRoll(events, layout)["place-6"]
 */
export function stakesAtRoll(
  events: readonly SettlementEvent[],
  layout: Readonly<Partial<Record<BetId, number>>>,
): Partial<Record<BetId, number>> {
  const stakes = { ...layout };
  for (const { betId, stake } of events) stakes[betId] = stake;
  return stakes;
}
