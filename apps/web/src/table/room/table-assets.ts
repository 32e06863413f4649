import type { Card, CatalogRows, Profile, TableReader } from "@boxman/engine";
import type { RoomInfo } from "@boxman/server";
import { GAME_CODE } from "#games/index.ts";
import type { GameScreen } from "../play/game-screen.ts";

/** Holds the code and content that the page needs to read and draw a table. */
export interface TableAssets {
  readonly screen: GameScreen;
  readonly reader: TableReader;
  /** Bosses and house rules have cards here too, since their hooks show in traces. */
  readonly cards: ReadonlyMap<string, Card>;
  nameOf(id: string): string;
}

async function fetchContent({
  release,
  game,
  profile,
}: RoomInfo): Promise<CatalogRows & { readonly profile: Profile }> {
  const response = await fetch(`/api/releases/${release}/${game}/${encodeURIComponent(profile)}`);
  const body = await response.json();
  if (!response.ok) throw new Error(body.message);
  return body;
}

export async function loadTableAssets(room: RoomInfo): Promise<TableAssets> {
  const { game } = room;
  const code = GAME_CODE[game];
  if (!code) throw new Error(`There is no screen for ${game}. It can be played in the terminal, or over the API.`);
  const [{ screen }, { readerFor }, { products, profile, ...rows }] = await Promise.all([
    code.screen(),
    code.rules(),
    fetchContent(room),
  ]);
  // Hooks run only on the server, so the page's products have none.
  const reader = readerFor({ products: products.map((def) => ({ def, handlers: {} })), ...rows }, profile);
  const { content } = reader;
  const cards = new Map(
    [...content.products.keys(), ...content.rules.keys()].map((id) => [id, content.product(id).card]),
  );
  return { screen, reader, cards, nameOf: (id) => cards.get(id)?.name ?? id };
}
