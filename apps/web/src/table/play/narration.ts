import type { Card, GameEvent } from "@boxman/engine";
import { displayName, engineNews, type News } from "./engine-news.ts";
import { type Beat, type Change, foldBeats, type GameScreen } from "./game-screen.ts";
import { cardChanges, copiesIn, type Reaction, reactionsIn } from "./reactions.ts";

// This file joins what a game shows of a change with what every game shows in the same way.

type Cards = ReadonlyMap<string, Card>;

/** Lists the reactions that can be acted out. Beats play over the last frame, which lacks a copy that has just arrived. */
function actedOut<V>(screen: GameScreen<V>, change: Change<V>, cards: Cards): Reaction[] {
  const { before, events, player, nameOf } = change;
  const reactions = reactionsIn(events, nameOf);
  if (reactions.length === 0) return [];
  const plays = screen.seats(before).some(({ id, role }) => id === player && role !== "spectator");
  const present = copiesIn(screen, before).map(({ uid }) => uid);
  return reactions.filter(
    ({ uid, product, player: seatId }) =>
      cards.get(product)?.kind === "rule" || (present.includes(uid) && (!plays || displayName(seatId) === player)),
  );
}

/** Returns the game's own beats, followed by one for each copy that reacted, during which the last scene stays. */
export function beatsOf<V>(screen: GameScreen<V>, change: Change<V>, cards: Cards): Beat[] {
  const beats = screen.beats(change);
  const scene = beats.at(-1)?.scene;
  const noteOf = ({ uid, note }: Reaction): string =>
    note || (cardChanges(screen, change).find(({ card }) => card.uid === uid)?.note ?? "");
  return [...beats, ...foldBeats(actedOut(screen, change, cards), (each) => ({ note: noteOf(each), scene }))];
}

export function newsOf<V>(screen: GameScreen<V>, change: Change<V>, cards: Cards): News[] {
  const { events, player, nameOf } = change;
  const noted = actedOut(screen, change, cards).flatMap(({ effects }) => effects);
  const shared = (event: GameEvent): News[] => {
    const news = engineNews(event, player, cards);
    return news ? [{ ...news, animated: event.type === "POSTING" && noted.includes(event) }] : [];
  };
  const reacted = reactionsIn(events, nameOf);
  const unexplained = new Set(reacted.flatMap(({ note, product }) => (note ? [] : `${nameOf(product)} acts.`)));
  const changed = reacted.length > 0 ? cardChanges(screen, change).map(({ text }) => text) : [];
  return [
    ...events.flatMap(shared),
    ...screen.news(change),
    ...[...unexplained, ...changed].map((text) => ({ text, shown: false })),
  ];
}
