import { money } from "#table/pieces/money.ts";
import { findMove } from "#table/play/moves.ts";
import type { CrapsTable } from "../use-craps.ts";

/** Tips stop after this many rolls of free play, or with a run's first ante. */
const FREE_LESSONS = 20;

export interface Advice {
  readonly text: string;
  /** The bet to light up, or `roll` for the button. */
  readonly beckon?: string;
}

/** What a newcomer should do next. It reads the same moves as the controls, so it never points at one that is disabled. */
export function advise({ view, moves, bettor }: CrapsTable): Advice | undefined {
  const { run, point, phase } = view;
  if (!bettor || bettor.id !== view.you || phase === "ended" || run?.ended) return undefined;
  const may = (type: string, betId?: string): boolean =>
    findMove(moves, type, betId ? { betId } : {})?.enabled === true;
  const has = (betId: string): boolean => bettor.positions.some((position) => position.betId === betId);
  const spare = bettor.positions.reduce((sum, { betId, stake }) => sum + (may("REMOVE_BET", betId) ? stake : 0), 0);
  if (run && bettor.bankroll + spare >= run.target) {
    return { text: "Only your bankroll counts towards the target. Take your bets down now and you have it." };
  }
  if (run ? run.ante > 1 : view.rolls > FREE_LESSONS) return undefined;
  if (point === null && !has("pass") && !has("dont-pass") && may("PLACE_BET", "pass")) {
    const goal = run ? `Get your bankroll to ${money(run.target)}. ` : "";
    return { text: `${goal}Start with a cheque on the pass line, the bet that backs the shooter.`, beckon: "pass" };
  }
  if (!may("ROLL")) return undefined;
  if (point === null) {
    const pass = view.bets.find(({ id }) => id === "pass");
    return { text: `Now roll. ${has("pass") ? `Your pass bet: ${pass?.about}` : ""}`, beckon: "roll" };
  }
  if (!has("pass-odds") && may("PLACE_BET", "pass-odds")) {
    return {
      text: `The point is ${point}: roll it again before a 7 to win. Add odds behind your bet; the house has no edge on them.`,
      beckon: "pass-odds",
    };
  }
  if (bettor.positions.length <= 2 && !has("place-6") && point !== 6 && may("PLACE_BET", "place-6")) {
    return {
      text: `Keep rolling for the ${point}. Meanwhile a cheque on any number is paid each time that it comes.`,
      beckon: "place-6",
    };
  }
  const outs = run?.sevenOutsLeft
    ? ` A 7 first is a seven-out, and you have ${run.sevenOutsLeft} left.`
    : " A 7 first ends the round.";
  return { text: `Roll for the ${point}.${outs} Point at a bet, or hold it, to learn it.`, beckon: "roll" };
}
