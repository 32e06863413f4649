import { raise, type SharedEvent } from "@boxman/engine";
import type { PlayingCard } from "../round/cards.ts";
import type { BlackjackTurn } from "../state.ts";
import type { BlackjackMemoryEvent } from "./facts.ts";

/** These events go only to reactions. `remember` is not told of them. */
type ReactionEvent =
  /** One of the player's hands has been given a card. */
  | { readonly type: "draw"; readonly card: PlayingCard }
  /** The shoe has been edited for good. It has gained or lost this many cards, or neither if cards were only changed. */
  | { readonly type: "shoeEdit"; readonly added: number; readonly removed: number }
  | { readonly type: "stageStart"; readonly stage: number }
  /** A stage's target has been reached with this many of its rounds left, and another stage follows. */
  | { readonly type: "stageClear"; readonly stage: number; readonly roundsLeft: number }
  | { readonly type: "ruleStart"; readonly rule: string }
  | { readonly type: "ruleEnd"; readonly rule: string }
  /** The shop has been stocked for the coming round or stage. */
  | { readonly type: "shopOpen" }
  /** The run ends unless a reaction saves a player who is `bust`, or `short` of the goal or target after its last round. */
  | { readonly type: "aboutToLose"; readonly cause: "bust" | "short" };

/** A blackjack product can react to any of these events. */
export type BlackjackReactionEvent = SharedEvent | BlackjackMemoryEvent | ReactionEvent;

export const BLACKJACK_EVENTS: readonly Exclude<BlackjackReactionEvent, SharedEvent>["type"][] = [
  "deal",
  "draw",
  "shoeEdit",
  "settled",
  "roundEnd",
  "stageStart",
  "stageClear",
  "ruleStart",
  "ruleEnd",
  "shopOpen",
  "aboutToLose",
];

export function raiseAt(turn: BlackjackTurn, player: string, event: BlackjackReactionEvent): void {
  raise(turn, player, event);
}
