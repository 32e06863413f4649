import type { EngineEvent, GameEvent } from "@boxman/engine";
import type { BlackjackOwnCommand } from "./products/commands.ts";
import type { Consequence } from "./products/position-terms.ts";
import type { CardCode } from "./round/cards.ts";
import type { Reading } from "./round/count.ts";
import type { Spot } from "./round/play.ts";
import type { Settlement } from "./round/settlement.ts";
import type { GoalId } from "./run/goals.ts";
import type { BlackjackTurn, Outcome, RunEnding } from "./state.ts";

/** Lists every event of a blackjack table, in the form in which it is logged. */
export type BlackjackFact =
  | EngineEvent
  | { readonly type: "SHUFFLED" }
  /** A product has made a lasting edit to the shoe's composition. */
  | { readonly type: "SHOE_CHANGED"; readonly product: string }
  | { readonly type: "ROUND_STARTED"; readonly round: number; readonly stake: number }
  /** `card` is null for a card that is dealt face down. */
  | { readonly type: "CARD"; readonly spot: Spot; readonly card: CardCode | null }
  | { readonly type: "SPLIT"; readonly hand: number }
  /**
   * An item or a table action gave a command. Any cards that it reveals are sent in another event, to the player alone.
   */
  | { readonly type: "COMMANDED"; readonly by: string; readonly command: BlackjackOwnCommand["command"] }
  | { readonly type: "HAND_CHANGED"; readonly hand: number; readonly cards: readonly CardCode[] }
  | { readonly type: "PEEKED"; readonly to: string; readonly cards: readonly CardCode[] }
  | { readonly type: "HOLE_SEEN"; readonly to: string; readonly card: CardCode }
  | { readonly type: "DEALER_SHOWED"; readonly cards: readonly CardCode[]; readonly reading: Reading }
  | ({
      readonly type: "HAND_SETTLED";
      readonly hand: number;
      readonly cards: readonly CardCode[];
      readonly total: number;
    } & Outcome)
  | ({ readonly type: "INSURANCE_SETTLED" } & Settlement)
  | { readonly type: "ROUND_ENDED"; readonly round: number; readonly net: number; readonly bankroll: number }
  | { readonly type: "STAGE_STARTED"; readonly stage: number; readonly minimum: number }
  /** The stage had `spare` rounds left, and `reward` includes the pay for them. */
  | { readonly type: "STAGE_CLEARED"; readonly stage: number; readonly spare: number; readonly reward: number }
  | RuleFacts
  | { readonly type: "POSITION_OPENED"; readonly product: string; readonly principal: number; readonly due: number }
  /** `profit` is negative for a loss, or for the interest on a loan. */
  | {
      readonly type: "POSITION_CLOSED";
      readonly product: string;
      readonly how: Closing;
      readonly principal: number;
      readonly profit: number;
    }
  | { readonly type: "DEFAULTED"; readonly product: string; readonly owed: number; readonly consequence: Consequence }
  | GoalFacts
  | { readonly type: "RUN_STARTED" }
  | { readonly type: "RUN_ENDED"; readonly ending: RunEnding; readonly netAssets: number };

type RuleFacts = { readonly type: "RULE_DEALT" | "RULE_LIFTED"; readonly rule: string };
type GoalFacts = { readonly type: "GOAL_REACHED"; readonly goal: GoalId; readonly reward: number };

/** Clients are sent events in this form, which adds names and texts to the logged facts. */
export type BlackjackEvent =
  | Exclude<BlackjackFact, RuleFacts | GoalFacts>
  | (RuleFacts & { readonly name: string; readonly text: string })
  | (GoalFacts & { readonly name: string });

export type Closing = "matured" | "withdrawn" | "repaid";

export function emit(turn: BlackjackTurn, event: BlackjackFact): void {
  turn.emit(event);
}

/** Gives the events of a blackjack table their type back, after generic code has passed them on. */
export function blackjackEvents(events: readonly GameEvent[]): readonly BlackjackEvent[] {
  return events as readonly BlackjackEvent[];
}
