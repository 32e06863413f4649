import { type BetView, levelPrice, type RunView } from "@boxman/craps";
import { money } from "#table/pieces/money.ts";
import { findMove } from "#table/play/moves.ts";
import { favouredBy } from "../bets/own-bets.ts";
import { type Advice, type Advised, hasEffectOn, suggestedBets } from "./advised.ts";

/** Tips leave at least this share of the target and this many minimum bets, and never spend over half at once. */
const RESERVE = { share: 1 / 5, bets: 4 };
/** A reroll is suggested only if it costs at most this share of the money above that reserve. */
const REROLL_SHARE = 0.15;

function reserveFor({ view }: Advised, { target }: RunView): number {
  return Math.max(Math.ceil(target * RESERVE.share), view.limits.min * RESERVE.bets);
}

function canSpare(table: Advised, run: RunView, price: number): boolean {
  return table.bettor.bankroll - price >= Math.max(price, reserveFor(table, run));
}

/** Returns the bet whose level tips suggest raising. It is the main one or, once that is at its cap, another kept one. */
export function betToLevel(table: Advised): BetView | undefined {
  const { moves, bettor } = table;
  return suggestedBets(table)
    .filter(({ level }) => level)
    .filter(({ id }, order) => order === 0 || bettor.kept.some(({ betId }) => betId === id))
    .find(({ level }) => findMove(moves, "LEVEL_BET", { betId: level })?.code !== "LEVEL_CAP");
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
  return `${when} changes one rule. ${coming.text}`;
}

export function shopAdvice(table: Advised, run: RunView): Advice {
  const { moves, bettor, view } = table;
  const reserve = reserveFor(table, run);
  const keep =
    bettor.bankroll > reserve
      ? `Keep at least ${money(reserve, 1e5)} to bet with.`
      : "You need all of your money to bet with.";
  const [main] = suggestedBets(table);
  const hasRoom = bettor.slots.length < bettor.slotCapacity;
  const offer = run.shop?.offers.find(
    ({ card, price }) =>
      favouredBy(table, card).some((bet) => bet === main) &&
      canSpare(table, run, price) &&
      findMove(moves, "BUY_CHIP", { productId: card.id })?.enabled,
  );
  if (offer && hasRoom)
    return {
      text: `${keep} ${offer.card.name} suits your bet, and you can spare its price.`,
      highlight: offer.card.id,
    };
  const level = levelAdvice(table, run);
  if (level) return { ...level, text: `${keep} ${level.text}` };
  const rerollCost = run.shop?.rerollCost ?? 0;
  if (hasRoom && rerollCost <= (bettor.bankroll - reserve) * REROLL_SHARE && findMove(moves, "REROLL_SHOP")?.enabled)
    return {
      text: `A chip for ${main?.name} is what you need. A reroll is cheap, and may bring one.`,
      highlight: "reroll",
    };
  const leave = view.phase === "ended" ? "leave the shop" : "go back to the table";
  return { text: `${keep} Whatever you spend must be won again, so it is fine to ${leave}.`, highlight: "leave" };
}
