import { type BetView, levelPrice, type RunView } from "@boxman/craps";
import { money } from "#table/pieces/money.ts";
import { findMove } from "#table/play/moves.ts";
import { favouredBy } from "../bets/own-bets.ts";
import { type Advice, type Advised, isBannedBy, suggestedBets } from "./advised.ts";

/** Tips never spend the bankroll below this share of the target, nor spend more than half of it at once. */
const RESERVE_SHARE = 1 / 5;

function reserveFor({ target }: RunView): number {
  return Math.ceil(target * RESERVE_SHARE);
}

function canSpare({ bettor: { bankroll } }: Advised, run: RunView, price: number): boolean {
  return bankroll - price >= Math.max(price, reserveFor(run));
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
  const bans = main && isBannedBy(table, coming.id, main.id);
  const when = `${coming.name} is the boss of ${boss ? "this" : "the next"} ante`;
  if (bans) return `${when}, and bans ${main.name}. You will need another bet.`;
  return `${when}. Its card, beside your bankroll, says which rule it changes: see if that hits your bet.`;
}

export function shopAdvice(table: Advised, run: RunView): Advice {
  const { moves, bettor, view } = table;
  const keep = `Keep at least ${money(reserveFor(run), 1e5)} to bet with.`;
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
