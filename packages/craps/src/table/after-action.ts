import { askNext, findSeat, react, refreshQuestions, settleChoice } from "@boxman/engine";
import { seatBoss } from "../run/bosses.ts";
import { judgeRun } from "../run/endings.ts";
import { storeQuotes } from "../run/quotes.ts";
import { noteContributor } from "../run/ranking.ts";
import type { CrapsTurn } from "./rules.ts";

function markPresent(turn: CrapsTurn): void {
  const seat = findSeat(turn.state, turn.player);
  if (!seat || (seat.active && seat.missed === 0 && !seat.away)) return;
  Object.assign(turn.edit(seat.id), { active: true, missed: 0, away: false });
}

/** Nobody plays a bot shooter's seat, so the questions that its chips ask are settled at once. */
function answerForBot(turn: CrapsTurn): void {
  const bot = turn.state.seats.find(({ role }) => role === "bot_shooter");
  while (bot && turn.seat(bot.id).questions) {
    askNext(turn, bot.id);
    settleChoice(turn, bot.id);
    react(turn);
  }
}

export function afterAction(turn: CrapsTurn): void {
  const { state, before } = turn;
  markPresent(turn);
  if (state.run?.boss && state.seats.length !== before.seats.length) {
    seatBoss(turn);
    react(turn);
  }
  if (state.run && !state.run.ended) judgeRun(turn);
  react(turn);
  answerForBot(turn);
  noteContributor(turn);
  storeQuotes(turn);
  for (const { id, questions, actions } of state.seats) if (questions) refreshQuestions(turn, id, actions ?? []);
}
