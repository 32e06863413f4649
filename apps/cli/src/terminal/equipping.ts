import { type Action, BoxmanError, type PlayerView, resolveId } from "@boxman/engine";
import type { Screen } from "./screen.ts";

export const EQUIP_COMMAND = {
  usage: "equip [NAME]",
  does: "in free play, list the products, or take one for nothing",
};

const dashed = (name: string): string => name.toLowerCase().replace(/[^\p{L}\p{N}/]+/gu, "-");

/** `equip`: alone, the products that can be taken; with an id or a name, the action of this type that takes one. */
export function equip(type: string, words: readonly string[], screen: Screen, seen: PlayerView): Action | string[] {
  if (words.length === 0) {
    const offered = seen.moves.filter(({ action }) => action.type === type);
    return offered.length > 0 ? offered.map((move) => screen.describe(move, seen)) : ["Nothing can be equipped now."];
  }
  const { products } = screen.table.controller.content;
  const typed = dashed(words.join(" "));
  const named = [...products.values()].find(({ def }) => dashed(def.name) === typed);
  try {
    // Without its pack, so that a clone of the same name is not passed over.
    return { type, productId: resolveId(named?.id.replace(/.*\//, "") ?? typed, products.keys()) };
  } catch (error) {
    if (error instanceof BoxmanError) return [error.message];
    throw error;
  }
}
