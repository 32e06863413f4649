import { movesOf } from "../play/moves.ts";
import { useTable } from "../play/table-context.ts";
import type { BrowserEntry } from "./card-browser.tsx";

/** The products that moves of a type would equip, each with its face. */
export function useEquippable(type: string): BrowserEntry[] {
  const { moves, cardOf } = useTable();
  return movesOf(moves, type).flatMap((move) => {
    const card = cardOf(String(move.action.productId));
    return card ? { card, move } : [];
  });
}
