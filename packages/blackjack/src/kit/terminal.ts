import type { Action, GameEvent, Move } from "@boxman/engine";
import type { Paint, TerminalKit } from "@boxman/engine/kit";
import { announce, describeChange } from "../announce.ts";
import { blackjackEvents } from "../events.ts";
import type { BlackjackView } from "../view.ts";
import { drawCards, drawComposition, drawTable } from "./terminal-table.ts";

/** A player types each of these plays as its word or its letter. */
const PLAYS = [
  { type: "HIT", word: "hit", letter: "h", does: "take a card" },
  { type: "STAND", word: "stand", letter: "s", does: "keep this hand, or accept its bust" },
  { type: "DOUBLE", word: "double", letter: "d", does: "double the stake and take one card" },
  { type: "SPLIT", word: "split", letter: "p", does: "play a pair as two hands" },
  { type: "SURRENDER", word: "surrender", letter: "r", does: "give up the hand for part of its stake" },
  { type: "INSURE", word: "insure", letter: "y", does: "bet that the dealer's ace hides a natural" },
  { type: "DECLINE_INSURANCE", word: "decline", letter: "n", does: "take no insurance" },
] as const;

function announceAll(events: readonly GameEvent[], paint: Paint, nameOf: (id: string) => string): string[] {
  const tones = { good: paint.green, bad: paint.red, plain: paint.dim, news: paint.yellow };
  return blackjackEvents(events).flatMap((event) => {
    if (event.type === "TRACE") {
      return event.steps.map((step) => paint.cyan(`  ${nameOf(step.product)}: ${describeChange(step)}`));
    }
    if (event.type === "SHOE_CHANGED") return [paint.yellow("The shoe has changed. Type shoe to see it.")];
    // Do not announce cards, because the table that is drawn next shows them.
    const said = event.type === "CARD" || event.type === "HAND_CHANGED" ? undefined : announce(event, nameOf);
    return said ? [tones[said.tone](said.text)] : [];
  });
}

/** Returns the frames in which the dealer's cards are turned over one at a time. */
function frames(events: readonly GameEvent[], paint: Paint): string[][] {
  const cards = blackjackEvents(events).find((event) => event.type === "DEALER_SHOWED")?.cards ?? [];
  return cards.map((_, place) =>
    drawCards("Dealer", place === 0 ? [cards[0] ?? null, null] : cards.slice(0, place + 1), "", paint),
  );
}

function interpret(
  words: readonly string[],
  moves: readonly Move[],
  view: BlackjackView,
): Action | string[] | undefined {
  const [verb, amount, ...rest] = words;
  if (rest.length > 0) return undefined;
  if (verb === "shoe") return drawComposition(view.shoe.composition);
  if (verb === "bet" || verb === "b" || verb === "deal") {
    const repeat = moves.find(({ action }) => action.type === "DEAL")?.action.amount;
    // Anything that is not a number is sent as 0, for the table to refuse in its own words.
    return { type: "DEAL", amount: amount === undefined ? repeat : Number(amount.replace(/[$,]/g, "")) || 0 };
  }
  const play = PLAYS.find(({ word, letter }) => verb === word || verb === letter);
  return play && amount === undefined ? { type: play.type } : undefined;
}

function hints(moves: readonly Move[], paint: Paint): string[] {
  const open = (type: string): Move | undefined => moves.find(({ action, enabled }) => enabled && action.type === type);
  const bet = open("DEAL");
  const typed = [
    ...(bet ? [`bet [${bet.action.amount}]`] : []),
    ...PLAYS.filter(({ type }) => open(type)).map(({ word, letter }) => `${word} (${letter})`),
    ...(open("EQUIP_PRODUCT") ? ["equip"] : []),
  ];
  const noCash = moves.find(({ action, code }) => action.type === "DEAL" && code === "INSUFFICIENT_FUNDS")?.reason;
  return [...(noCash ? [paint.yellow(noCash)] : []), `${paint.dim("Type:")} ${[...typed, "help", "quit"].join(" · ")}`];
}

export const terminal: TerminalKit<BlackjackView> = {
  draw: drawTable,
  announce: announceAll,
  frames,
  typed: ["DEAL", "START_RUN", ...PLAYS.map(({ type }) => type)],
  equip: "EQUIP_PRODUCT",
  hints,
  commands: [
    { usage: "bet [AMOUNT]", does: "bet and deal; the last bet again by default" },
    ...PLAYS.map(({ word, letter, does }) => ({ usage: `${word}, ${letter}`, does })),
    { usage: "shoe", does: "show what the shoe holds when it is full" },
  ],
  interpret,
};
