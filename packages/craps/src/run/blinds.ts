import { directRule, hundredths, MAX_MONEY, mulDiv, type TunedRule } from "@boxman/engine";
import { emit } from "../table/events.ts";
import { bookOf, type CrapsSettings, type CrapsTable, type CrapsTurn, changeRun } from "../table/rules.ts";
import { bettorsOf, type RunState } from "../table/state.ts";
import { effectsOf } from "./boss.ts";
import { grown } from "./curve.ts";
import { ECONOMY } from "./economy.ts";
import { offerShooterChips } from "./picks.ts";
import { sevenOutsLeft } from "./run-state.ts";
import { shelfPrice, stockShop } from "./shop.ts";
import { isBanned } from "./terms.ts";

export function targetOf({ run }: CrapsSettings, ante: number): number {
  return grown(run.initialTarget, run.anteMultiplier, ante - 1);
}

/** Says whether a boss bans every come-out bet or every point bet. That would stop a run, which needs a bet to roll. */
function leavesNoBet(table: CrapsTable, rule: TunedRule): boolean {
  const effects = effectsOf(rule);
  const isOpen = (when: string): boolean =>
    bookOf(table).bets.some(
      (bet) => !bet.flat && (bet.made === "always" || bet.made === when) && !isBanned(effects, bet),
    );
  return !isOpen("come-out") || !isOpen("point");
}

/** Says whether every effect of a boss is on bets that this table lacks. */
function doesNothing(table: CrapsTable, rule: TunedRule): boolean {
  const book = bookOf(table);
  return effectsOf(rule).every((effect) =>
    effect.kind === "limit" && effect.limit === "odds"
      ? book.odds.size === 0
      : "bets" in effect && !book.hasAny(effect.bets),
  );
}

/** Picks the boss of an ante and returns its id, or returns null if that ante has no boss. */
export function dealBoss(turn: CrapsTurn, ante: number, seen: readonly string[]): string | null {
  const { every, budget, budgetPerAnte } = turn.rules.settings.boss;
  if (every === 0 || ante % every !== 0) return null;
  const direction = {
    stage: ante,
    budget: budget + mulDiv(ante - 1, hundredths(budgetPerAnte), 100),
    seen,
    benched: turn.state.benched,
    unfit: (rule: TunedRule): boolean =>
      doesNothing(turn, rule) || (rule.effects.some(({ kind }) => kind === "ban") && leavesNoBet(turn, rule)),
  };
  return directRule(turn.content, direction, turn.stream("director"))?.id ?? null;
}

/** Ends a benched boss. If it was shown for the next ante, that ante has no boss. */
export function liftBoss(turn: CrapsTurn, id: string): void {
  if (turn.state.run?.boss === id) changeRun(turn).boss = null;
  if (turn.state.run?.nextBoss === id) changeRun(turn).nextBoss = null;
}

function tellEveryone(turn: CrapsTurn, type: "blindStart" | "blindClear", ante: number): void {
  for (const { id } of turn.state.seats) turn.remember(id, { type, ante });
}

/** Starts an ante with the boss that was announced for it, and picks the boss of the following ante. */
export function startBlind(turn: CrapsTurn, ante: number): RunState {
  const run = changeRun(turn);
  const boss = run.nextBoss;
  const target = targetOf(turn.rules.settings, ante);
  if (boss && !run.bossesSeen.includes(boss)) run.bossesSeen = [...run.bossesSeen, boss];
  run.ante = ante;
  run.target = target;
  run.boss = boss;
  run.nextBoss = dealBoss(turn, ante + 1, run.bossesSeen);
  run.sevenOuts = 0;
  run.extraSevenOuts = 0;
  emit(turn, { type: "BLIND_STARTED", ante, target, boss });
  tellEveryone(turn, "blindStart", ante);
  return run;
}

export function clearBlind(turn: CrapsTurn, run: RunState): void {
  const { settings } = turn.rules;
  const { ante, target } = run;
  emit(turn, { type: "BLIND_CLEARED", ante, target });
  const reward = Math.min(MAX_MONEY, settings.run.reward + mulDiv(target, settings.run.rewardShare, 100));
  const facts = { target, sevenOutsLeft: sevenOutsLeft(run) ?? 0 };
  for (const { id } of bettorsOf(turn.state)) {
    turn.post(id, turn.fold(id, ECONOMY.blindReward, reward, { facts }), "reward");
    turn.edit(id).ready = false;
  }
  tellEveryone(turn, "blindClear", ante);
  const next = startBlind(turn, ante + 1);
  stockShop(turn, next, shelfPrice(turn, next, settings.shop.rerollCost));
  // After the last ante, the shooter's chips are not offered until the host has chosen to play on.
  if (ante !== settings.run.lastAnte) offerShooterChips(turn);
}
