import type { BetView } from "@boxman/craps";
import { money } from "#table/pieces/money.ts";
import { findMove, fitAmount } from "#table/play/moves.ts";
import { rackFor, SOUND_SHARE } from "../bets/cheques.ts";
import { isHeldBack } from "../bets/kept.ts";
import { favouredBy } from "../bets/own-bets.ts";
import { type Advice, type Advised, placing, plainBets, suggestedBets } from "./advised.ts";

/** Tips suggest doubling or halving once the stakes are outside these shares of all that the bettor has. */
const SHARE = { least: 1 / 7, most: 1 / 3 };
/** Doubling is worth a press only if the limits let a stake grow by this factor. */
const LEAST_GROWTH = 1.25;

/**
 * Most rolls leave a hardway alone, so tips make several of them `together`. A stake counts `risk`
 * times over: come bets pile up on the numbers, and a long shot seldom wins.
 */
const FAMILIES: Readonly<Record<string, { readonly together: number; readonly risk: number }>> = {
  hard: { together: 4, risk: 1.25 },
  come: { together: 1, risk: 2 },
  "dont-come": { together: 1, risk: 2 },
};
const LONG_SHOT_RISK = 3;

function riskOf({ family, centre }: BetView): number {
  return FAMILIES[family]?.risk ?? (centre ? LONG_SHOT_RISK : 1);
}

/** Lists the kept bets as they will go back. One that a boss has banned risks nothing, and is left out. */
function liveBets(table: Advised): Advised["bettor"]["kept"] {
  return table.bettor.kept
    .filter(({ betId }) => placing(table, betId)?.code !== "BET_BANNED")
    .map((kept) => ({ ...kept, stake: Math.max(kept.stake, kept.due) }));
}

/** Says whether a bet can be lost only to a seven-out that would end the run anyway. */
function risksNothing({ view }: Advised, { family }: BetView): boolean {
  return view.run?.sevenOutsLeft === 1 && family === "place";
}

function risked(table: Advised): number {
  return liveBets(table).reduce((sum, { betId, stake }) => {
    const bet = table.bet(betId) as BetView;
    return risksNothing(table, bet) ? sum : sum + stake * riskOf(bet);
  }, 0);
}

function mayScale({ moves }: Advised, factor: number): boolean {
  return findMove(moves, "SCALE_BETS", { factor })?.enabled === true;
}

function lessAdvice(table: Advised): Advice | undefined {
  const { view, bettor } = table;
  if (risked(table) <= bettor.wealth * SHARE.most && !isHeldBack(bettor)) return undefined;
  const live = liveBets(table);
  if (mayScale(table, 0.5) && live.some(({ stake }) => stake > view.limits.min)) {
    const text = "Your bets are large for what you have, and a few losses would end the run. Press Halve.";
    return { text, highlight: "halve" };
  }
  const text = "You cannot afford this many bets, even at the minimum. Press Clear, and make just one.";
  return live.length > 1 ? { text, highlight: "clear" } : undefined;
}

/** Returns the tip to make a bet with the largest cheque up to `most`. `say` is given the stake that this comes to. */
function betTip(table: Advised, bet: BetView, most: number, say: (stake: string) => string): Advice | undefined {
  const range = placing(table, bet.id)?.range;
  if (!range) return undefined;
  const { values } = rackFor(table.view, table.bettor);
  // A cheque over the maximum is cut to it, so the first of those is as good as any.
  const enough = values.find((value) => value >= range.max) ?? most;
  const cheque = values.findLast((value) => value <= Math.min(most, enough)) ?? (values[0] as number);
  return { text: say(money(fitAmount(range, cheque), 1e5)), highlight: bet.id, cheque };
}

function reasonFor(table: Advised, bet: BetView, together: number): string {
  const favoured = favouredBy(table, table.bettor.core);
  const otherwise = favoured.length > 0 ? "It will do while yours is barred" : "It is a simple bet";
  const why = favoured.includes(bet) ? "Your core favours it" : otherwise;
  if (together > 1) return `${why}. Spread about a fifth of your money over ${together} such bets.`;
  return `${why}, and ${riskOf(bet) > 1 ? "a small stake is safest here" : "about a fifth of your money is a sound stake"}.`;
}

function moreAdvice(table: Advised): Advice | undefined {
  const { view, bettor } = table;
  const { wealth, bankroll, kept, positions } = bettor;
  const suggested = suggestedBets(table);
  const [main] = suggested;
  if (!main) return undefined;
  const atRisk = risked(table);
  const isNew = (bet: BetView): boolean =>
    ![...kept, ...positions].some(({ betId }) => betId === bet.id) &&
    !(bet.offOnComeOut && view.point === null) &&
    atRisk + (placing(table, bet.id)?.range?.min ?? wealth) * riskOf(bet) <= wealth * SHARE.most;
  const opening = suggested.slice(0, FAMILIES[main.family]?.together ?? 1);
  const first = opening.find(isNew);
  if (first) {
    const most = Math.min((wealth * SOUND_SHARE) / opening.length / riskOf(first), bankroll / 2);
    return betTip(
      table,
      first,
      most,
      (stake) => `Put ${stake} on ${first.name}. ${reasonFor(table, first, opening.length)}`,
    );
  }

  if (risksNothing(table, main) || atRisk >= wealth * SHARE.least || !kept.some(({ betId }) => betId === main.id))
    return undefined;
  const canGrow = liveBets(table).some(({ betId, stake }) => {
    const most =
      (placing(table, betId)?.range?.max ?? 0) + (positions.find((each) => each.betId === betId)?.stake ?? 0);
    return suggested.some(({ id }) => id === betId) && most >= LEAST_GROWTH * stake;
  });
  if (canGrow && mayScale(table, 2)) {
    const text = "Your bets are small for what you have, and may not reach the target in time. Press Double.";
    return { text, highlight: "double" };
  }
  const extra = suggested.find(isNew);
  const say = (stake: string): string =>
    `You can afford another bet that your core favours. Put ${stake} on ${extra?.name}.`;
  return extra && betTip(table, extra, Math.min((wealth * SOUND_SHARE - atRisk) / riskOf(extra), bankroll / 2), say);
}

/** On the last seven-out, suggests staking freely on the core's bets that nothing else can lose. */
function lastStandAdvice(table: Advised): Advice | undefined {
  const { view, bettor } = table;
  const least = bettor.wealth * SHARE.least;
  // Enough is left in hand that the other bets are still a sound share of it.
  const spare = bettor.bankroll - bettor.dueCost - risked(table) / SHARE.most;
  const suggested = suggestedBets(table);
  if (view.point === null || !suggested.every((bet) => risksNothing(table, bet))) return undefined;
  const bet = suggested.find(({ id }) => {
    const move = placing(table, id);
    return move?.enabled && Math.min(spare, move.range?.max ?? 0) >= least;
  });
  const say = (stake: string): string =>
    `The next 7 ends the run whatever you bet, so hold nothing back. Put ${stake} on ${bet?.name}.`;
  return bet && betTip(table, bet, spare, say);
}

/** Says how to get the dice rolling, if no bet is working and a roll would put none back. */
function stuckAdvice(table: Advised): Advice | undefined {
  const { moves, bettor } = table;
  if (findMove(moves, "READY")?.code !== "NO_WORKING_BET") return undefined;
  if (bettor.dueCost > 0) {
    const text = "Even the smallest bet is most of what you have, but the dice need one. Press Repeat to risk it.";
    return isHeldBack(bettor) ? { text, highlight: "repeat" } : undefined;
  }
  const [main] = suggestedBets(table);
  const plain = [...(main && !main.offOnComeOut ? [main] : []), ...plainBets(table)].find(
    ({ id }) => placing(table, id)?.enabled,
  );
  if (!plain)
    return { text: "All your money is on bets that are off. Press Clear, and bet again.", highlight: "clear" };
  const later = main && main !== plain ? ` ${main.name} comes once a point is set.` : "";
  return betTip(table, plain, 0, (stake) => `The dice need a bet to roll. Put just ${stake} on ${plain.name}.${later}`);
}

/** Advises on what to bet and how much, if anything needs changing before the next roll. */
export function stakingAdvice(table: Advised): Advice | undefined {
  return lessAdvice(table) ?? lastStandAdvice(table) ?? moreAdvice(table) ?? stuckAdvice(table);
}
