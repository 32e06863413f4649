import { MAX_MONEY, mulDiv } from "@boxman/engine";
import type { Bet } from "../bets/rule-book.ts";
import type { PayScale } from "../round/pay.ts";
import type { Limits } from "../round/placing.ts";
import type { CrapsSettings, CrapsTable } from "../table/rules.ts";
import type { CrapsSeat, RunState } from "../table/state.ts";
import { type BossEffect, covers, effectsOf, effectsOfKind } from "./boss-effects.ts";
import { grown } from "./curve.ts";

/** The terms are the bet limits and boss effects that apply at the current ante. */
export interface Terms {
  readonly limits: Limits;
  /** Raising a bet by one level costs this amount times the bet's current level. */
  readonly levelCost: number;
  readonly effects: readonly BossEffect[];
  /** This is the boss's name, which refusals mention. */
  readonly boss: string;
}

export function scaled(value: number, effects: readonly { readonly percent: number }[]): number {
  return effects.reduce((result, { percent }) => mulDiv(result, percent, 100), value);
}

export function limitsOf(settings: CrapsSettings, ante: number | null, effects: readonly BossEffect[] = []): Limits {
  const { table, run } = settings;
  const limit = (which: string, value: number): number =>
    scaled(
      value,
      effectsOfKind(effects, "limit").filter((effect) => effect.limit === which),
    );
  const usual = ante === null ? table.maxBet : grown(settings, run.maxBet, run.maxBetMultiplier, ante - 1);
  const max = usual === 0 ? MAX_MONEY : Math.max(1, limit("max", usual));
  const centreMax = usual === 0 ? MAX_MONEY : Math.max(1, mulDiv(max, (ante === null ? table : run).centreMaxBet, 100));
  const floor = usual === 0 ? 0 : Math.max(0, ...effectsOfKind(effects, "floor").map(({ percent }) => percent));
  const least = (min: number, most: number): number =>
    Math.min(most, Math.max(1, limit("min", min), mulDiv(most, floor, 100)));
  const odds = limit("odds", 100);
  const layout = ante === null || run.layoutMax === 0 ? MAX_MONEY : Math.max(max, mulDiv(max, run.layoutMax, 100));
  return {
    min: least(table.minBet, max),
    max,
    centreMin: least(table.centreMinBet, centreMax),
    centreMax,
    layout,
    odds,
  };
}

export function termsOf({ state: { run }, rules, content }: CrapsTable): Terms {
  const ante = run?.ante ?? null;
  const bossId = run?.boss ?? null;
  // Free play has index 0, and a run that has not reached its first ante has index 1.
  const place = (ante ?? -1) + 1;
  rules.terms[place] ??= new Map();
  const ofAnte = rules.terms[place];
  let terms = ofAnte.get(bossId);
  if (!terms) {
    const boss = bossId ? content.rule(bossId) : undefined;
    const effects = boss ? effectsOf(boss) : [];
    const { settings } = rules;
    const levelCost = grown(settings, settings.run.levelCost, settings.run.levelCostMultiplier, (ante ?? 1) - 1);
    terms = { limits: limitsOf(settings, ante, effects), levelCost, effects, boss: boss?.def.name ?? "" };
    ofAnte.set(bossId, terms);
  }
  return terms;
}

export function isBanned(effects: readonly BossEffect[], bet: Bet): boolean {
  for (const effect of effects) if (effect.kind === "ban" && covers(effect.bets, bet)) return true;
  return false;
}

/** Says whether the profile lets a run make a bet. One level would cover all six put bets as well as the come bet. */
export function isInRun({ run }: CrapsSettings, bet: Bet): boolean {
  return run.putBets || (bet.flat ?? bet).family !== "put";
}

export function levelOf(run: RunState, { level }: Bet): number {
  return (level && run.betLevels[level]) || 1;
}

export function payScaleOf(run: RunState, { effects }: Terms): PayScale {
  return {
    level(bet) {
      let level = levelOf(run, bet);
      for (const effect of effects) if (effect.kind === "capLevels") level = Math.min(level, effect.level);
      return level;
    },
    percent(bet) {
      let share = 100;
      for (const effect of effects) {
        if (effect.kind === "scale" && covers(effect.bets, bet)) share = mulDiv(share, effect.percent, 100);
      }
      return share;
    },
  };
}

export function markedUp(price: number, { effects }: Terms): number {
  return effectsOfKind(effects, "markup").reduce((result, { percent }) => mulDiv(result, 100 + percent, 100), price);
}

const NOTHING: readonly number[] = [];

/** Returns the effects of the boss in force that turn off permanents on one side. */
export function mutesOn(table: CrapsTable, side: string): Extract<BossEffect, { kind: "mute" }>[] {
  return effectsOfKind(termsOf(table).effects, "mute").filter((mute) => (mute.side ?? "bettor") === side);
}

export function mutedBy(table: CrapsTable, seat: CrapsSeat): readonly number[] {
  if (!table.state.run?.boss) return NOTHING;
  const mutes = mutesOn(table, seat.role === "bettor" ? "bettor" : "shooter");
  if (mutes.length === 0) return NOTHING;
  return seat.loadout.slots
    .filter(({ id }, index) => {
      const { rarity } = table.content.product(id);
      return mutes.some((mute) => (mute.slot ?? index + 1) === index + 1 && (mute.rarity ?? rarity) === rarity);
    })
    .map(({ uid }) => uid);
}
