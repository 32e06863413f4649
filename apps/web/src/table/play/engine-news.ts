import { type Card, type EngineEvent, type GameEvent, isCommanded, isPersonSeat } from "@boxman/engine";
import { money } from "../pieces/money.ts";
import type { SoundName } from "./sound.ts";

export interface News {
  readonly text: string;
  /** If this is true, the text is shown in a toast. Otherwise only screen readers are told. */
  readonly shown: boolean;
  /** If this is true, a beat shows the same thing, so the toast is needed only while animation is off. */
  readonly animated?: boolean;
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
  // Such a page, as in a replay, follows everyone.
  const isOwn = (seatId: string): boolean => !isOther(displayName(seatId));
  switch (event.type) {
    case "JOINED":
      if (!isPersonSeat(event.player)) return undefined;
      return {
        text: `${event.player} ${event.role === "spectator" ? "is watching" : "sat down"}.`,
        shown: isOther(event.player),
      };
    case "LEFT":
      if (!isPersonSeat(event.player)) return undefined;
      return {
        text: event.removed ? `The host removed ${event.player}.` : `${event.player} left the table.`,
        shown: isOther(event.player),
      };
    case "BENCHED":
      return { text: event.line ?? "", shown: true };
    case "GAINED":
      return {
        text: `${displayName(event.player)} ${event.how === "granted" ? "got" : event.how} ${name(event.product)}.`,
        // A friend's purchase takes the card off the shelf for everyone, and a dare changes the ante for everyone.
        shown: event.how === (isOwn(event.player) ? "granted" : "bought"),
        sound: "buy",
      };
    case "MODIFIED":
      return { text: `${name(event.product)} now has ${name(event.modifier)}.`, shown: isOwn(event.player) };
    case "CHAIN_ENDED":
      return {
        text: `${displayName(event.player)}’s cards kept setting one another off, so the table stopped them.`,
        shown: isOwn(event.player),
      };
    case "LOST":
      // The BENCHED event has already said so.
      if (event.how === "benched") return undefined;
      return {
        text: `${name(event.product)} was ${event.how === "expired" ? "worn out" : event.how}.`,
        shown: ["expired", "destroyed", "transformed"].includes(event.how),
      };
    case "POSTING":
      if (isCommanded(event)) {
        const whom = event.player === viewer ? "you" : event.player;
        const text = `${name(event.subject)} ${event.amount < 0 ? "charges" : "pays"} ${whom} ${money(Math.abs(event.amount))}.`;
        return { text, shown: isOwn(event.player) };
      }
      if (event.cause === "reroll") return { text: `${event.player} rerolled the shop.`, shown: isOther(event.player) };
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
