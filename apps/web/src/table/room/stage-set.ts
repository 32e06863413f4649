import type { Card } from "@boxman/engine";
import { api } from "#api/client.ts";
import { SCREENS } from "#games/index.ts";
import type { GameScreen } from "../play/game-screen.ts";

/** What a table is drawn with, beside its frames. */
export interface StageSet {
  readonly screen: GameScreen;
  readonly cards: ReadonlyMap<string, Card>;
}

export async function loadStageSet(room: { readonly id: string; readonly game: string }): Promise<StageSet> {
  const load = SCREENS[room.game];
  if (!load) throw new Error(`There is no screen for ${room.game}. It can be played in the terminal, or over the API.`);
  const [{ screen }, cards] = await Promise.all([load(), api.rooms.cards.query({ id: room.id })]);
  return { screen, cards: new Map(cards.map((card) => [card.id, card])) };
}
