import { areFair, type CrapsView, type RunView } from "@boxman/craps";
import { countOf } from "@boxman/engine";
import { money } from "#table/pieces/money.ts";
import { findMove } from "#table/play/moves.ts";
import { clearingWins } from "../bets/bulk-bets.ts";
import { lineBet } from "../bets/own-bets.ts";
import { type Advice, type Advised, placing, suggestedBets } from "./advised.ts";
import { bossNote, levelAdvice, shopAdvice } from "./spending.ts";
import { stakingAdvice } from "./staking.ts";

const FREE_PLAY_TIP_ROLLS = 20;
/** In a run, tips go on until the first boss is beaten, but for at least and at most this many antes. */
const TIP_ANTES = { least: 2, most: 4 };

/** A bet's explanation fits in a tip only if it is shorter than this. */
const LONG_ABOUT = 90;

/** Says whether a table is still young enough for tips. */
export function tipsLast({ run, rolls }: CrapsView): boolean {
  if (!run) return rolls <= FREE_PLAY_TIP_ROLLS;
  const beaten = run.bossesSeen > (run.boss ? 1 : 0);
  return run.ante <= (beaten ? TIP_ANTES.least : TIP_ANTES.most);
}

function aimOf(table: Advised): string {
  const { view, bettor } = table;
  const line = lineBet(table);
  if (!bettor.positions.some(({ betId }) => betId === line)) return `Keep rolling. The point is ${view.point}.`;
  return line === "pass"
    ? `Roll the ${view.point} again before a 7 to win.`
    : `You win if a 7 comes before the ${view.point}.`;
}

function freePlayAdvice(table: Advised): Advice {
  const { view, bettor, bet } = table;
  const line = lineBet(table);
  const wanting = (betId: string): boolean =>
    ![...bettor.positions, ...bettor.kept].some((each) => each.betId === betId) &&
    placing(table, betId)?.enabled === true;
  if (wanting(line)) return { text: `Put a cheque on ${bet(line)?.name}, the usual first bet.`, highlight: line };
  if (view.point === null) return { text: `Now roll. ${bet(line)?.about}`, highlight: "roll" };
  const aim = aimOf(table);
  // What this says of the house's edge is true only of fair dice.
  if (areFair(view.faces) && wanting(`${line}-odds`))
    return { text: `${aim} Add odds behind your bet: the house has no edge on them.`, highlight: `${line}-odds` };
  if (bettor.positions.length <= 2 && view.point !== 6 && wanting("place-6"))
    return { text: `${aim} Meanwhile a cheque on any number is paid each time that it comes.`, highlight: "place-6" };
  return { text: `${aim} Point at a bet, or hold it, to learn it.`, highlight: "roll" };
}

function goalOf({ target }: RunView): string {
  return `Get your bankroll to ${money(target, 1e6)}.`;
}

/** Says what the next roll is about. */
function rollText(table: Advised, run: RunView): string {
  const { view, bettor } = table;
  const { point } = view;
  const goal = goalOf(run);
  const made = [...bettor.positions, ...bettor.kept].map(({ betId }) => table.bet(betId));
  const main = suggestedBets(table).find((bet) => made.includes(bet)) ?? made[0];
  const isShooter = view.seats.some(({ id, owner }) => id === view.shooter && owner === bettor.id);
  if (run.rolls === 0)
    return `${isShooter ? "Now roll." : "Press Done betting."} ${main && main.about.length < LONG_ABOUT ? `${main.name}: ${main.about}` : goal}`;
  const spare =
    run.spareReward > 0 ? `Each seven-out that you have left then pays ${money(run.spareReward, 1e6)}.` : "";
  // Come-outs take turns at telling of the boss and of the goal.
  if (point === null)
    return (
      (run.rolls % 2 === 0 && bossNote(table, run)) || `${goal} ${spare || "A 7 is no seven-out until a point is set."}`
    );
  if (run.sevenOutsLeft === null) return `${aimOf(table)} ${goal}`;
  const outs =
    run.sevenOutsLeft === 1 ? "your last seven-out" : `one of your ${countOf(run.sevenOutsLeft, "seven-out")}`;
  return `${aimOf(table)} A 7 now costs ${outs}, and the run ends when none is left.`;
}

/** Returns the next tip for a newcomer, in the shop or at the felt. It never suggests a disabled move. */
export function advise(table: Advised, shopping: boolean): Advice | undefined {
  const { view, moves, bettor } = table;
  const { run } = view;
  if (run?.ended || bettor.choosing) return undefined;
  if (run && shopping) return shopAdvice(table, run);
  if (view.phase === "ended") return undefined;
  if (!run) return freePlayAdvice(table);
  if (clearingWins(table, bettor))
    return {
      text: "Only your bankroll counts towards the target. Press Clear now and you have it.",
      highlight: "clear",
    };
  // A level is no use without its bet, and a tip that is ignored would hide the one to make that bet.
  const isMade = bettor.kept.some(({ betId }) => betId === suggestedBets(table)[0]?.id);
  const change = (isMade ? levelAdvice(table, run) : undefined) ?? stakingAdvice(table);
  if (change && run.rolls === 0 && bettor.kept.length === 0)
    return { ...change, text: `${goalOf(run)} ${change.text}` };
  if (change || findMove(moves, "READY")?.code === "ALREADY_READY") return change;
  return { text: rollText(table, run), highlight: "roll" };
}
