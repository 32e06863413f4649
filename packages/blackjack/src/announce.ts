import { countOf, formatMoney, type GameEvent, type TraceStep } from "@boxman/engine";
import type { BlackjackEvent, BlackjackFact } from "./events.ts";
import type { BlackjackOwnCommand } from "./products/commands.ts";
import type { Consequence } from "./products/position-terms.ts";
import { cardName } from "./round/cards.ts";
import { isBust } from "./round/count.ts";
import { netOf, type Reason, type Settlement } from "./round/settlement.ts";
import { GOALS } from "./run/goals.ts";
import { type BlackjackTable, RUN_ENDINGS } from "./state.ts";

/** Describes an event in words, for a terminal or a screen reader. */
export interface Announcement {
  readonly text: string;
  readonly tone: "good" | "bad" | "plain" | "news";
}

export const REASON_NAMES: Readonly<Record<Reason, string>> = {
  natural: "Blackjack",
  higher: "Beats the dealer",
  "dealer-bust": "Dealer busts",
  tie: "Tie",
  lower: "Dealer is higher",
  bust: "Bust",
  "dealer-natural": "Dealer's blackjack",
  surrender: "Surrendered",
};

const COMMAND_TEXTS: Readonly<Record<BlackjackOwnCommand["command"], string>> = {
  peek: "looks into the shoe",
  "see-hole": "shows the hole card",
  swap: "swaps a card",
  "replace-upcard": "replaces the up card",
  undo: "takes back a draw",
  stack: "stacks the shoe",
  burn: "burns the top of the shoe",
  "insure-bust": "insures a bust",
  silence: "silences the house",
  restockShop: "restocks the shop",
  "add-cards": "adds to the shoe",
  "change-cards": "edits the shoe",
  gainShareOfTarget: "pays a share of the target",
  scaleTarget: "changes the target",
  addRounds: "changes the rounds that are left",
};

export const CONSEQUENCE_TEXTS: Readonly<Record<Consequence, string>> = {
  compound: "the debt grows",
  seize: "the bank sells what you own",
  foreclose: "the run is over",
};

/** Says when a position is due, in words that follow its amount: "due in 3 rounds". */
export function dueText(roundsLeft: number): string {
  if (roundsLeft < 1) return "overdue";
  return roundsLeft === 1 ? "due after this round" : `due in ${roundsLeft} rounds`;
}

export function words({ content }: BlackjackTable, gameEvent: GameEvent): object | undefined {
  const event = gameEvent as BlackjackFact;
  if (event.type === "GOAL_REACHED") return { name: GOALS[event.goal].name };
  if (event.type !== "RULE_DEALT" && event.type !== "RULE_LIFTED") return undefined;
  const { def, text } = content.rule(event.rule);
  return { name: def.name, text };
}

function money(net: number): Announcement {
  if (net === 0) return { text: "the stake comes back", tone: "plain" };
  return net > 0
    ? { text: `wins ${formatMoney(net)}`, tone: "good" }
    : { text: `loses ${formatMoney(-net)}`, tone: "bad" };
}

function settled(subject: string, settlement: Settlement): Announcement {
  const { text, tone } = money(netOf(settlement));
  return { text: `${subject}: ${text}.`, tone };
}

const plain = (text: string): Announcement => ({ text, tone: "plain" });
const news = (text: string): Announcement => ({ text, tone: "news" });

/** Returns the announcement for an event, if it has one. `nameOf` returns a product's name. */
export function announce(event: BlackjackEvent, nameOf: (productId: string) => string): Announcement | undefined {
  switch (event.type) {
    case "SHUFFLED":
      return plain("The shoe is shuffled.");
    case "CARD":
      if (!event.card) return undefined;
      if (typeof event.spot === "number") return plain(`You get the ${cardName(event.card)}.`);
      return event.spot === "upcard" ? plain(`The dealer shows the ${cardName(event.card)}.`) : undefined;
    case "COMMANDED":
      return news(`${event.by} ${COMMAND_TEXTS[event.command]}.`);
    case "HAND_CHANGED":
      return plain(`You now hold the ${event.cards.map(cardName).join(", the ")}.`);
    case "PEEKED":
      return news(`Next from the shoe: the ${event.cards.map(cardName).join(", then the ")}.`);
    case "HOLE_SEEN":
      return news(`The hole card is the ${cardName(event.card)}.`);
    case "DEALER_SHOWED": {
      const { cards, reading } = event;
      const total = reading.natural ? "blackjack" : `${reading.total}${isBust(reading) ? ", bust" : ""}`;
      return plain(`The dealer has the ${cards.map(cardName).join(", the ")}: ${total}.`);
    }
    case "HAND_SETTLED":
      return settled(`${REASON_NAMES[event.reason]} (your ${event.total})`, event);
    case "INSURANCE_SETTLED":
      return settled("Insurance", event);
    case "ROUND_ENDED":
      return plain(`Bankroll ${formatMoney(event.bankroll)}.`);
    case "STAGE_STARTED":
      return news(`Stage ${event.stage}: the minimum bet is ${formatMoney(event.minimum)}.`);
    case "STAGE_CLEARED": {
      const pay = event.reward > 0 ? `, and pays ${formatMoney(event.reward)}` : "";
      return {
        text: `Stage ${event.stage} is cleared with ${countOf(event.spare, "round")} left${pay}.`,
        tone: "good",
      };
    }
    case "RULE_DEALT":
      return { text: `New house rule, ${event.name}. ${event.text}`, tone: "bad" };
    case "RULE_LIFTED":
      return news(`${event.name} is lifted.`);
    case "POSITION_OPENED":
      return news(`${nameOf(event.product)}: ${formatMoney(event.principal)}, due after round ${event.due}.`);
    case "POSITION_CLOSED": {
      const { text, tone } = money(event.profit);
      return { text: `${nameOf(event.product)} ${event.how}: ${text}.`, tone };
    }
    case "DEFAULTED":
      return {
        text: `You cannot pay ${formatMoney(event.owed)} on ${nameOf(event.product)}, so ${CONSEQUENCE_TEXTS[event.consequence]}.`,
        tone: "bad",
      };
    case "GOAL_REACHED":
      return { text: `${event.name} pays ${formatMoney(event.reward)}.`, tone: "good" };
    case "RUN_ENDED":
      return news(`${RUN_ENDINGS[event.ending]}, with ${formatMoney(event.netAssets)} in net assets.`);
    default:
      return undefined;
  }
}

/** Returns the money value of a traced value, which is either a settlement or an investment's profit. */
function worthOf(value: unknown): number {
  return typeof value === "number" ? value : netOf(value as Settlement);
}

/** Returns what a step of a trace added to the player's money. */
export function gainOf({ before, after }: TraceStep<unknown>): number {
  return worthOf(after) - worthOf(before);
}

export function describeChange({ before, after }: TraceStep<unknown>): string {
  return `${formatMoney(worthOf(before))} → ${formatMoney(worthOf(after))}`;
}
