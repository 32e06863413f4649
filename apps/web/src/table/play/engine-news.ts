import { type Card, type EngineEvent, type GameEvent, isPlayerName } from "@boxman/engine";
import { money } from "../pieces/money.ts";
import type { SoundName } from "./sound.ts";

export interface News {
  readonly text: string;
  /** If this is true, the text is shown in a toast. Otherwise only screen readers are told. */
  readonly shown: boolean;
  readonly sound?: SoundName;
}

/** Returns what to tell `viewer` about one of the events that all games share. */
export function engineNews(
  gameEvent: GameEvent,
  viewer: string | null,
  cards: ReadonlyMap<string, Card>,
): News | undefined {
  const event = gameEvent as EngineEvent;
  const name = (product: string): string => cards.get(product)?.name ?? product;
  switch (event.type) {
    case "JOINED":
      if (!isPlayerName(event.player)) return undefined;
      return {
        text: `${event.player} ${event.role === "spectator" ? "is watching" : "sat down"}.`,
        shown: event.player !== viewer,
      };
    case "LEFT":
      return isPlayerName(event.player) ? { text: `${event.player} left the table.`, shown: true } : undefined;
    case "BENCHED":
      return { text: event.line ?? "", shown: true };
    case "GAINED":
      // A player's second seat is named after them, with a colon and its role.
      return { text: `${event.player.split(":")[0]} ${event.how} ${name(event.product)}.`, shown: false, sound: "buy" };
    case "LOST":
      return {
        text: `${name(event.product)} was ${event.how === "expired" ? "worn out" : event.how}.`,
        shown: event.how === "expired" || event.how === "destroyed",
      };
    case "POSTING":
      if (event.cause !== "mister-green") return undefined;
      return {
        text: `Mister Green stakes ${event.player === viewer ? "you" : event.player} a fresh ${money(event.amount)}.`,
        shown: true,
        sound: "fanfare",
      };
    default:
      return undefined;
  }
}
