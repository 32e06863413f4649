import { type Action, didYouMean, type PlayerView } from "@boxman/engine";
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
  const ids = new Map<string, string>();
  for (const { id, def } of screen.table.controller.content.products.values())
    ids.set(dashed(def.name), id).set(id.replace(/.*\//, ""), id).set(id, id);
  const name = dashed(words.join(" "));
  const productId = ids.get(name);
  return productId ? { type, productId } : [`There is no product "${words.join(" ")}".${didYouMean(name, ids.keys())}`];
}
