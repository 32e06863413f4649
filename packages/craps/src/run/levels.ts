import { cannotAfford, formatMoney, nameField, refusal, SPECTATOR_CANNOT_EQUIP } from "@boxman/engine";
import type { Bet } from "../bets/rule-book.ts";
import { raiseAt } from "../chips/reactions.ts";
import { emit } from "../table/events.ts";
import { betsAmong, unknownBet } from "../table/positions.ts";
import { bookOf, type CrapsTable, type CrapsTurn, changeRun, crapsAction } from "../table/rules.ts";
import type { RunState } from "../table/state.ts";
import { levelPrice } from "./level-price.ts";
import { NO_RUN, runOver } from "./run-state.ts";
import { levelOf } from "./terms.ts";

/** Lists the bets that have a level of their own. `come` covers every bet that stands on a come number. */
export function levelableBets(table: CrapsTable, ids?: readonly string[]): Bet[] {
  return betsAmong(table, ids).filter((bet) => bet.level === bet.id);
}

export function levelCost({ rules }: CrapsTable, run: RunState, bet: Bet): number {
  return levelPrice(rules.settings.run, levelOf(run, bet));
}

export function raiseLevel(turn: CrapsTurn, bet: Bet, levels: number): void {
  const { run } = turn.state;
  if (!run || !bet.level) return;
  const level = Math.max(1, levelOf(run, bet) + levels);
  changeRun(turn).betLevels = { ...run.betLevels, [bet.level]: level };
  emit(turn, { type: "LEVELLED", betId: bet.level, level });
}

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
    const { levelsPerAnte } = table.rules.settings.run;
    const highest = 1 + levelsPerAnte * run.ante;
    const capped = levelsPerAnte > 0 && levelOf(run, bet) >= highest;
    if (capped) return refusal("LEVEL_CAP", `${bet.name} cannot pass level ${highest} in this ante.`);
    return runOver(table) ?? cannotAfford(seat, levelCost(table, run, bet), `The next level of ${bet.name}`);
  },
  apply(turn, { betId }, seat) {
    const bet = bookOf(turn).byId.get(betId) as Bet;
    turn.post(seat.id, -levelCost(turn, turn.state.run as RunState, bet), "level", bet.id);
    raiseLevel(turn, bet, 1);
    raiseAt(turn, seat.id, { type: "level", betId: bet.id, level: levelOf(turn.state.run as RunState, bet) });
  },
});
