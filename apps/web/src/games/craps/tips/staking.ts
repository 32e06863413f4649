import type { BetView } from "@boxman/craps";
import { money } from "#table/pieces/money.ts";
import { findMove, fitAmount } from "#table/play/moves.ts";
import { rackFor, SOUND_SHARE } from "../bets/cheques.ts";
import { isHeldBack } from "../bets/kept.ts";
import { favouredBy } from "../bets/own-bets.ts";
import { type Advice, type Advised, placing, plainBets, suggestedBets } from "./advised.ts";

/** Tips suggest doubling or halving once the stakes are outside these shares of all that the bettor has. */
const SHARE = { least: SOUND_SHARE / 2, most: 1 / 4 };

/**
 * A stake counts this many times over. A bet in the centre seldom wins, come bets pile up on the numbers, and most rolls
 * leave a place bet alone.
 */
function riskOf({ centre, id, family }: BetView): number {
  if (centre) return 3;
  if (id === "come" || id === "dont-come") return 2;
  return family === "place" ? 0.75 : 1;
}

/** Returns the tip to make a bet with the largest cheque up to `most`. `say` is given the stake that this comes to. */
function betTip(table: Advised, bet: BetView, most: number, say: (stake: string) => string): Advice | undefined {
  const range = placing(table, bet.id)?.range;
  const { values } = rackFor(table.view, table.bettor);
  // A cheque over the maximum is cut to it, so the first of those is as good as any.
  const enough = values.find((value) => value >= (range?.max ?? 0)) ?? most;
  const cheque = values.findLast((value) => value <= Math.min(most, enough)) ?? (values[0] as number);
  return range && { text: say(money(fitAmount(range, cheque), 1e5)), highlight: bet.id, cheque };
}

/** Advises on what to bet and how much, if anything needs changing before the next roll. */
export function stakingAdvice(table: Advised): Advice | undefined {
  const { view, moves, bettor, bet } = table;
  const { wealth, kept, positions } = bettor;
  const suggested = suggestedBets(table);
  const isSuggested = (betId: string): boolean => suggested.some(({ id }) => id === betId);
  // A kept bet that a boss has banned risks nothing.
  const live = kept.filter(({ betId }) => placing(table, betId)?.code !== "BET_BANNED");
  const risked = live.reduce((sum, { betId, stake }) => sum + stake * riskOf(bet(betId) as BetView), 0);
  const mayScale = (factor: number): boolean => findMove(moves, "SCALE_BETS", { factor })?.enabled === true;
  const reducible = mayScale(0.5) && live.some(({ stake }) => stake > view.limits.min);
  if (reducible && (risked > wealth * SHARE.most || isHeldBack(bettor))) {
    return {
      text: "Your bets are large for what you have, and a few losses would end the run. Press Halve.",
      highlight: "halve",
    };
  }

  const hasMain = live.some(({ betId }) => betId === suggested[0]?.id);
  const timid = risked < wealth * SHARE.least;
  const canGrow = live.some(({ betId, stake }) => {
    const room = placing(table, betId)?.range?.max ?? 0;
    return isSuggested(betId) && room + (positions.find((each) => each.betId === betId)?.stake ?? 0) >= 1.25 * stake;
  });
  if (hasMain && timid && canGrow && mayScale(2)) {
    return {
      text: "Your bets are under a tenth of your money, too small to reach the target in time. Press Double.",
      highlight: "double",
    };
  }

  const isNew = ({ id, offOnComeOut }: BetView): boolean =>
    ![...kept, ...positions].some(({ betId }) => betId === id) &&
    placing(table, id)?.enabled === true &&
    !(offOnComeOut && view.point === null);
  // One number alone comes too seldom, so place bets are made in pairs.
  const opening = suggested.slice(0, suggested[0]?.family === "place" ? 2 : 1);
  const extra = hasMain && timid ? suggested.find(isNew) : undefined;
  const next = opening.find(isNew) ?? extra;
  const share =
    next && opening.includes(next)
      ? wealth * (opening.length > 1 ? SHARE.most / 2 : SOUND_SHARE)
      : wealth * SOUND_SHARE - risked;
  const spare = Math.min(share, bettor.bankroll / 2);
  const boss = view.run?.boss?.name;
  const favoured = next && favouredBy(table, bettor.core).includes(next);
  const why = favoured
    ? "Your core favours it"
    : boss && bettor.core
      ? "It will do while yours is barred"
      : "It is simple";
  const first = (stake: string): string =>
    `Put ${stake} on ${next?.name}. ${why}, and ${next?.centre ? "a long shot needs a small stake" : "a tenth to a fifth of your money is a sound stake"}.`;
  if (next)
    return betTip(table, next, spare / riskOf(next), (stake) =>
      hasMain ? `You can afford a second bet that your core favours. Put ${stake} on ${next.name}.` : first(stake),
    );

  const stuck = findMove(moves, "READY")?.code === "NO_WORKING_BET";
  if (!stuck || (bettor.dueCost > 0 && !isHeldBack(bettor))) return undefined;
  const plain = plainBets(table).find(({ id }) => placing(table, id)?.enabled);
  if (plain && bettor.dueCost === 0) {
    const later = suggested[0] === plain ? "" : ` ${suggested[0]?.name} comes once a point is set.`;
    return betTip(
      table,
      plain,
      0,
      (stake) => `The dice need a bet to roll. Put just ${stake} on ${plain.name}.${later}`,
    );
  }
  return bettor.dueCost > 0
    ? { text: "Even your smallest bet is most of what is left. Press Repeat to play it.", highlight: "repeat" }
    : { text: "All your money is on bets that are off. Press Clear, and bet again.", highlight: "clear" };
}
