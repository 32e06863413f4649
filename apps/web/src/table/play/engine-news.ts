import { type Card, type EngineEvent, type GameEvent, isPlayerName } from "@boxman/engine";
import { money } from "../pieces/money.ts";
import type { SoundName } from "./sound.ts";

export interface News {
  readonly text: string;
  /** If this is true, the text is shown in a toast. Otherwise only screen readers are told. */
  readonly shown: boolean;
  readonly sound?: SoundName;
}

/** Returns who is behind a seat. A player's second seat has an id such as "Ann:shooter", and a bot's is "house:bot". */
export function displayName(seatId: string): string {
  return seatId === "house:bot" ? "The bot" : seatId.replace(/:.*/, "");
}

/** Returns what to tell `viewer` about one of the events that all games share. */
export function engineNews(
  gameEvent: GameEvent,
  viewer: string | null,
  cards: ReadonlyMap<string, Card>,
): News | undefined {
  const event = gameEvent as EngineEvent;
  const name = (product: string): string => cards.get(product)?.name ?? product;
  // A page that has no seat is not shown arrivals and departures, because they may be its own.
  const isOther = (player: string): boolean => viewer !== null && player !== viewer;
  switch (event.type) {
    case "JOINED":
      if (!isPlayerName(event.player)) return undefined;
      return {
        text: `${event.player} ${event.role === "spectator" ? "is watching" : "sat down"}.`,
        shown: isOther(event.player),
      };
    case "LEFT":
      if (!isPlayerName(event.player)) return undefined;
      return { text: `${event.player} left the table.`, shown: isOther(event.player) };
    case "BENCHED":
      return { text: event.line ?? "", shown: true };
    case "GAINED":
      return { text: `${displayName(event.player)} ${event.how} ${name(event.product)}.`, shown: false, sound: "buy" };
    case "LOST":
      // The BENCHED event has already said so.
      if (event.how === "benched") return undefined;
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
