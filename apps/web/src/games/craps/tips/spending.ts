import { type BetView, levelPrice, type RunView } from "@boxman/craps";
import { money } from "#table/pieces/money.ts";
import { findMove } from "#table/play/moves.ts";
import { favouredBy } from "../bets/own-bets.ts";
import { type Advice, type Advised, hasEffectOn, suggestedBets } from "./advised.ts";

/** Tips leave at least this share of the target and this many minimum bets, and never spend over half at once. */
const RESERVE = { share: 1 / 5, bets: 4 };

function reserveFor({ view }: Advised, { target }: RunView): number {
  return Math.max(Math.ceil(target * RESERVE.share), view.limits.min * RESERVE.bets);
}

function canSpare(table: Advised, run: RunView, price: number): boolean {
  return table.bettor.bankroll - price >= Math.max(price, reserveFor(table, run));
}

/** Returns the bet whose level tips suggest raising. */
export function betToLevel(table: Advised): BetView | undefined {
  return suggestedBets(table).find(({ level }) => level);
}

export function levelAdvice(table: Advised, run: RunView): Advice | undefined {
  const { name, level: betId } = betToLevel(table) ?? {};
  if (!betId || !findMove(table.moves, "LEVEL_BET", { betId })?.enabled) return undefined;
  const level = run.betLevels[betId] ?? 1;
  const price = levelPrice(run, level);
  if (!canSpare(table, run, price)) return undefined;
  return {
    text: `Raise ${name} under Levels for ${money(price, 1e5)}. Its wins then pay ×${level + 1} for the whole run.`,
    highlight: "levels",
  };
}

/** Says what the boss of this ante, or else of the next, means for the bettor. */
export function bossNote(table: Advised, { boss, nextBoss }: RunView): string | undefined {
  const [main] = favouredBy(table, table.bettor.core);
  const coming = boss ?? nextBoss;
  if (!coming) return undefined;
  const when = `${boss ? "This" : "The next"} ante’s boss, ${coming.name},`;
  const has = (kind: string): boolean => main !== undefined && hasEffectOn(table, coming.id, kind, main.id);
  if (has("ban")) return `${when} bans ${main?.name}. Keep money in hand for another bet.`;
  if (has("scale"))
    return `${when} changes what ${main?.name} pays. Keep extra money in hand, as that ante may be slow.`;
  return `${when} changes one rule until it is cleared. Read its card by your bankroll, and see if it hits your bet.`;
}

export function shopAdvice(table: Advised, run: RunView): Advice {
  const { moves, bettor, view } = table;
  const reserve = reserveFor(table, run);
  const keep =
    bettor.bankroll > reserve
      ? `Keep at least ${money(reserve, 1e5)} to bet with.`
      : "You need all of your money to bet with.";
  const level = levelAdvice(table, run);
  if (level) return { ...level, text: `${keep} ${level.text}` };
  const suggested = suggestedBets(table);
  const offer = run.shop?.offers.find(
    ({ card, price, fitsBuild }) =>
      fitsBuild &&
      favouredBy(table, card).some((bet) => bet === suggested[0]) &&
      canSpare(table, run, price) &&
      findMove(moves, "BUY_CHIP", { productId: card.id })?.enabled,
  );
  if (offer && bettor.slots.length < bettor.slotCapacity)
    return {
      text: `${keep} ${offer.card.name} suits your bet, and you can spare its price.`,
      highlight: offer.card.id,
    };
  const leave = view.phase === "ended" ? "leave the shop" : "go back to the table";
  return { text: `${keep} Whatever you spend must be won again, so it is fine to ${leave}.`, highlight: "leave" };
}
