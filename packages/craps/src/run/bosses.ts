import { directRule, holdRules, hundredths, mulDiv, type TunedRule } from "@boxman/engine";
import { raiseForAll } from "../chips/reactions.ts";
import { bookOf, type CrapsTable, type CrapsTurn, changeRun } from "../table/rules.ts";
import { bettorsOf } from "../table/state.ts";
import { retarget } from "./ante-target.ts";
import { effectsOf } from "./boss-effects.ts";
import { isBanned } from "./terms.ts";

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
  if (rule.product.def.hooks.length > 0) return false;
  return effectsOf(rule).every((effect) =>
    effect.kind === "limit" && effect.limit === "odds"
      ? book.odds.size === 0
      : "bets" in effect && !book.hasAny(effect.bets),
  );
}

/**
 * Picks the boss of an ante and returns its id, or returns null if that ante has no boss. If a command has asked for
 * one, it comes whatever the profile's timing. It may then be limited to `only` one id, whatever the budget.
 */
export function dealBoss(
  turn: CrapsTurn,
  ante: number,
  seen: readonly string[],
  asked?: { readonly only: string | undefined },
): string | null {
  const { every, budget, budgetPerAnte } = turn.rules.settings.boss;
  const { benched } = turn.state;
  const unfit = (rule: TunedRule): boolean =>
    doesNothing(turn, rule) || (rule.effects.some(({ kind }) => kind === "ban") && leavesNoBet(turn, rule));
  if (asked?.only) {
    const rule = turn.content.rules.get(asked.only);
    return rule?.enabled && !benched.includes(rule.id) && !unfit(rule) ? rule.id : null;
  }
  const isDue = asked !== undefined || (every > 0 && ante % every === 0);
  const direction = {
    stage: ante,
    budget: isDue ? budget + mulDiv(ante - 1, hundredths(budgetPerAnte), 100) : null,
    seen,
    benched,
    unfit,
  };
  // A command draws from the items' stream, so that using one never moves the director's own draws.
  return directRule(turn.content, direction, turn.stream(asked ? "items" : "director"))?.id ?? null;
}

/** Gives the bettors the copies that run the boss's hooks: one each if it is on their side, and otherwise one in all. */
export function seatBoss(turn: CrapsTurn): void {
  const boss = turn.state.run?.boss;
  const isForEach = boss && turn.content.rule(boss).def.side === "bettor";
  for (const [at, { id }] of bettorsOf(turn.state).entries())
    holdRules(turn, id, boss && (isForEach || at === 0) ? [boss] : []);
}

/** Ends the boss in force, if there is one, and puts another in force, if one is given. The target is left as it is. */
export function changeBoss(turn: CrapsTurn, boss: string | null, cleared: boolean): void {
  const before = turn.state.run?.boss;
  if (before) {
    changeRun(turn).boss = null;
    seatBoss(turn);
    raiseForAll(turn, { type: "bossEnd", boss: before, cleared });
  }
  if (!boss) return;
  changeRun(turn).boss = boss;
  seatBoss(turn);
  raiseForAll(turn, { type: "bossStart", boss });
}

/** Changes the boss in the middle of an ante. */
export function setBoss(turn: CrapsTurn, boss: string | null): void {
  changeBoss(turn, boss, false);
  retarget(turn);
}

/** Ends a boss that has been benched or has expired. If a benched one was shown for the next ante, that ante has no boss. */
export function liftBoss(turn: CrapsTurn, id: string): void {
  if (turn.state.run?.boss === id) setBoss(turn, null);
  if (turn.state.run?.nextBoss === id && turn.state.benched.includes(id)) changeRun(turn).nextBoss = null;
}
