import { type Action, BoxmanError, type PlayerView, resolveId } from "@boxman/engine";
import type { Screen } from "./screen.ts";

export const EQUIP_COMMAND = {
  usage: "equip [NAME]",
  does: "in free play, list the products, or take one for nothing",
};

const dashed = (name: string): string => name.toLowerCase().replace(/[^\p{L}\p{N}/]+/gu, "-");

/**
 * Handles `equip`. With no name it lists the products on offer. With an id or a name it returns the action to take one.
 */
export function equip(type: string, words: readonly string[], screen: Screen, seen: PlayerView): Action | string[] {
  if (words.length === 0) {
    const offered = seen.moves.filter(({ action }) => action.type === type);
    return offered.length > 0 ? offered.map((move) => screen.describe(move, seen)) : ["Nothing can be equipped now."];
  }
  const { products } = screen.table.controller.content;
  const typed = dashed(words.join(" "));
  const named = [...products.values()].find(({ def }) => dashed(def.name) === typed);
  try {
    // Drop the pack from the id, so that a clone with the same name is considered too.
    return { type, productId: resolveId(named?.id.replace(/.*\//, "") ?? typed, products.keys()) };
  } catch (error) {
    if (error instanceof BoxmanError) return [error.message];
    throw error;
  }
}
