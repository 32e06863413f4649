import { areFair, type BetView, levelPrice } from "@boxman/craps";
import { money } from "#table/pieces/money.ts";
import { findMove } from "#table/play/moves.ts";
import type { CrapsTable } from "../use-craps.ts";

/** In free play, tips stop after this many rolls. In a run they stop after the first ante. */
const FREE_PLAY_TIP_ROLLS = 20;

/** Maps each synergy tag to the simplest bet that it favours. */
const FAVOURED: Readonly<Record<string, string>> = {
  line: "pass",
  dont: "dont-pass",
  come: "come",
  place: "place-6",
  field: "field",
  hardways: "hard-8",
  props: "any-craps",
  longshot: "twelve",
};

/** Tips suggest raising the favoured bet up to level `wanted`, as long as the player can easily afford it. */
const LEVEL = { wanted: 3, bankrollOverPrice: 2 };

export interface Advice {
  readonly text: string;
  /** Names what to highlight: a bet's id, or one of the buttons `roll`, `levels` and `clear`. */
  readonly highlight: string;
}

type Advised = Pick<CrapsTable, "view" | "moves" | "bettor">;

/** Returns the bet that a seat's core favours, or the pass line if it favours none. */
export function favouredBet(bettor: CrapsTable["bettor"]): string {
  return bettor?.core?.synergyTags.map((tag) => FAVOURED[tag]).find(Boolean) ?? "pass";
}

/**
 * Returns the next tip for a newcomer. It reads the same moves as the controls, so it never suggests a disabled one.
 */
export function advise({ view, moves, bettor }: Advised): Advice | undefined {
  const { run, point, phase } = view;
  if (!bettor || bettor.id !== view.you || phase === "ended" || run?.ended) return undefined;
  // What the tips say of the house's edge is true only of fair dice.
  const fair = areFair(view.faces);
  const may = (type: string, betId?: string): boolean =>
    findMove(moves, type, betId ? { betId } : {})?.enabled === true;
  const has = (betId: string): boolean => bettor.positions.some((position) => position.betId === betId);
  const wanting = (betId: string): boolean => !has(betId) && may("PLACE_BET", betId);
  const betOf = (betId: string): BetView | undefined => view.bets.find(({ id }) => id === betId);
  const spare = bettor.positions.reduce((sum, { betId, stake }) => sum + (may("REMOVE_BET", betId) ? stake : 0), 0);
  if (run && bettor.bankroll + spare >= run.target) {
    return {
      text: "Only your bankroll counts towards the target. Press Clear now and you have it.",
      highlight: "clear",
    };
  }
  if (run ? run.ante > 1 : view.rolls > FREE_PLAY_TIP_ROLLS) return undefined;

  const favoured = betOf(favouredBet(bettor)) ?? betOf("pass");
  const dark = has("dont-pass") || (favoured?.id === "dont-pass" && may("PLACE_BET", "dont-pass"));
  const line = dark ? "dont-pass" : "pass";
  if (wanting(line)) {
    const goal = run ? `Get your bankroll to ${money(run.target)}. ` : "";
    const place = dark ? "don’t pass, against the shooter" : "the pass line, to back the shooter";
    return { text: `${goal}Put a cheque on ${place}.`, highlight: line };
  }
  if (favoured && wanting(favoured.id) && favoured.family !== "pass" && favoured.family !== "dont-pass") {
    return { text: `Your core favours ${favoured.name}, so keep a cheque on it.`, highlight: favoured.id };
  }
  if (run && run.rolls > 0 && favoured?.level && may("LEVEL_BET", favoured.level)) {
    const level = run.betLevels[favoured.level] ?? 1;
    if (level < LEVEL.wanted && bettor.bankroll >= LEVEL.bankrollOverPrice * levelPrice(run, level)) {
      return {
        text: `${fair ? "Plain bets lose slowly. " : ""}Raise ${favoured.name} under Levels, and it pays ×${level + 1} for the whole run.`,
        highlight: "levels",
      };
    }
  }
  if (!may("ROLL")) return undefined;
  if (point === null) {
    return { text: `Now roll. ${has(line) ? `Your bet: ${betOf(line)?.about}` : ""}`, highlight: "roll" };
  }
  const winning = dark ? `You win if a 7 comes before the ${point}.` : `Roll the ${point} again before a 7 to win.`;
  const aim = has(line) ? winning : `The point is ${point}.`;
  if (fair && wanting(`${line}-odds`)) {
    return { text: `${aim} Add odds behind your bet: the house has no edge on them.`, highlight: `${line}-odds` };
  }
  if (!run && bettor.positions.length <= 2 && point !== 6 && wanting("place-6")) {
    return { text: `${aim} Meanwhile a cheque on any number is paid each time that it comes.`, highlight: "place-6" };
  }
  const outs = run?.sevenOutsLeft
    ? `A 7 now is a seven-out, and you have ${run.sevenOutsLeft} left.`
    : "Point at a bet, or hold it, to learn it.";
  return { text: `${aim} ${outs}`, highlight: "roll" };
}
