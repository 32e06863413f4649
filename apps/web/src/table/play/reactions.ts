import { cardsAt, type EngineEvent, type GameEvent, isCommanded, type OwnedCard } from "@boxman/engine";
import { money, signedMoney } from "../pieces/money.ts";
import type { Change, GameScreen } from "./game-screen.ts";

/** Describes one copy's answer to an event. */
export interface Reaction extends Omit<EngineEvent & { type: "REACTED" }, "type"> {
  /** These are the events that its commands caused. */
  readonly effects: readonly GameEvent[];
  /** This sums them up in a word or two. It is empty if they caused none. */
  readonly note: string;
}

/** The games' own commands cause these events. */
const GAME_NOTES: Readonly<Record<string, string>> = {
  DICE_CHANGED: "New face",
  SHOE_CHANGED: "Shoe edited",
  TARGET_CHANGED: "New target",
  LEVELLED: "New level",
  PEEKED: "A peek",
  HOLE_SEEN: "A peek",
  HAND_CHANGED: "New hand",
  COMMANDED: "",
};

/** Returns a few words for an event that a command can cause, and undefined for any other. */
function noteOf(gameEvent: GameEvent, nameOf: (id: string) => string): string | undefined {
  const event = gameEvent as EngineEvent;
  switch (event.type) {
    case "POSTING":
      return isCommanded(event) ? signedMoney(event.amount, 1e6) : undefined;
    case "GAINED":
      return event.how === "granted" ? `+ ${nameOf(event.product)}` : undefined;
    case "MODIFIED":
      return `+ ${nameOf(event.modifier)}`;
    case "LOST":
      return ["expired", "destroyed", "transformed"].includes(event.how) ? `− ${nameOf(event.product)}` : undefined;
    case "OFFERED":
      return "A free pick";
    default:
      return GAME_NOTES[event.type];
  }
}

/** Lists the reactions among some events. A reaction's effects are the events of commands that directly follow it. */
export function reactionsIn(events: readonly GameEvent[], nameOf: (id: string) => string): Reaction[] {
  return (events as readonly EngineEvent[]).flatMap((event, at) => {
    if (event.type !== "REACTED") return [];
    const after = events.slice(at + 1);
    const end = after.findIndex((each) => noteOf(each, nameOf) === undefined);
    const effects = end < 0 ? after : after.slice(0, end);
    const ownEnd = `− ${nameOf(event.product)}`;
    const notes = [...new Set(effects.map((each) => noteOf(each, nameOf)))].flatMap((note) =>
      note === ownEnd ? "Gone" : note || [],
    );
    return { ...event, effects, note: notes.slice(0, 2).join(", ") };
  });
}

/** Lists every copy in a view, modifiers included. */
export function copiesIn<V>(screen: Pick<GameScreen<V>, "seats">, view: V): OwnedCard[] {
  return screen
    .seats(view)
    .flatMap(cardsAt)
    .flatMap((card) => [card, ...(card.modifiers ?? [])]);
}

/** Describes a change to a copy that no event records. */
export interface CardChange {
  readonly card: OwnedCard;
  readonly note: string;
  readonly text: string;
}

/** Compares each copy before and after a change, for what commands do to copies without an event. */
export function cardChanges<V>(screen: Pick<GameScreen<V>, "seats">, { before, view }: Change<V>): CardChange[] {
  const earlier = copiesIn(screen, before);
  return copiesIn(screen, view).flatMap((card) => {
    const was = earlier.find(({ uid }) => uid === card.uid) ?? card;
    const change = (note: string, text: string): CardChange[] => [{ card, note, text: `${card.name} ${text}` }];
    if (card.muted !== was.muted) return change("", card.muted ? "is silenced." : "works again.");
    if (card.resale !== was.resale)
      return change(`Sells for ${money(card.resale, 1e6)}`, `now sells for ${money(card.resale)}.`);
    return card.text === was.text ? [] : change("Changed", `now reads: ${card.text}`);
  });
}
