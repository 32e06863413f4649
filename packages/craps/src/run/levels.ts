import { cannotAfford, formatMoney, nameField, refusal, SPECTATOR_CANNOT_EQUIP } from "@boxman/engine";
import type { Bet } from "../bets/rule-book.ts";
import { raiseAt } from "../chips/reactions.ts";
import { emit } from "../table/events.ts";
import { betsAmong, unknownBet } from "../table/positions.ts";
import { bookOf, type CrapsSettings, type CrapsTable, type CrapsTurn, changeRun, crapsAction } from "../table/rules.ts";
import type { RunState } from "../table/state.ts";
import { levelPrice } from "./level-price.ts";
import { NO_RUN, runOver } from "./run-state.ts";
import { levelOf, termsOf } from "./terms.ts";

/** Lists the bets that have a level of their own. `come` covers every bet that stands on a come number. */
export function levelableBets(table: CrapsTable, ids?: readonly string[]): Bet[] {
  return betsAmong(table, ids).filter((bet) => bet.level === bet.id);
}

export function levelCost(table: CrapsTable, run: RunState, bet: Bet): number {
  return levelPrice(termsOf(table), levelOf(run, bet));
}

/** Returns the highest level that can be bought in an ante, or null if there is no cap. */
export function highestLevel({ run }: CrapsSettings, ante: number): number | null {
  return run.levelsPerAnte === 0 ? null : 1 + run.levelsPerAnte * Math.ceil(ante / run.antesPerCap);
}

/** Returns how many more levels the table may buy in this ante, or null if it may buy any number. */
export function levelsLeft(
  { run }: CrapsSettings,
  { levelsBought = 0 }: Pick<RunState, "levelsBought">,
): number | null {
  return run.levelsPerBlind === 0 ? null : run.levelsPerBlind - levelsBought;
}

export function raiseLevel(turn: CrapsTurn, bet: Bet, levels: number): void {
  const { run } = turn.state;
  if (!run || !bet.level) return;
  const level = Math.max(1, levelOf(run, bet) + levels);
  changeRun(turn).betLevels = { ...run.betLevels, [bet.level]: level };
  emit(turn, { type: "LEVELLED", betId: bet.level, level });
}

const NO_LEVELS_LEFT = refusal("NO_LEVELS_LEFT", "No more levels can be bought until this ante is cleared.");

export const LEVEL_BET = crapsAction({
  fields: { betId: nameField },
  roles: ["bettor"],
  spectator: SPECTATOR_CANNOT_EQUIP,
  candidates(table, _seat, subjects) {
    const { run } = table.state;
    if (!run) return [];
    return levelableBets(table, subjects).map((bet) => ({
      action: { betId: bet.id },
      label: `Raise ${bet.name} to level ${levelOf(run, bet) + 1} for ${formatMoney(levelCost(table, run, bet))}`,
    }));
  },
  refuse(table, { betId }, seat) {
    const { run } = table.state;
    const bet = bookOf(table).byId.get(betId);
    if (!run) return NO_RUN;
    if (!bet) return unknownBet(table, betId);
    if (!bet.level) return refusal("BET_NOT_LEVELABLE", `${bet.name} are paid at true odds and have no level.`);
    const { settings } = table.rules;
    const highest = highestLevel(settings, run.ante);
    if (highest !== null && levelOf(run, bet) >= highest)
      return refusal("LEVEL_CAP", `${bet.name} cannot pass level ${highest} in this ante.`);
    if (levelsLeft(settings, run) === 0) return NO_LEVELS_LEFT;
    return runOver(table) ?? cannotAfford(seat, levelCost(table, run, bet), `The next level of ${bet.name}`);
  },
  apply(turn, { betId }, seat) {
    const bet = bookOf(turn).byId.get(betId) as Bet;
    const run = changeRun(turn);
    turn.post(seat.id, -levelCost(turn, run, bet), "level", bet.id);
    if (turn.rules.settings.run.levelsPerBlind > 0) run.levelsBought = (run.levelsBought ?? 0) + 1;
    raiseLevel(turn, bet, 1);
    raiseAt(turn, seat.id, { type: "level", betId: bet.id, level: levelOf(turn.state.run as RunState, bet) });
  },
});
