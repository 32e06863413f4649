import { type ReactNode, useState } from "react";
import { movesOf } from "../play/moves.ts";
import { useTable } from "../play/table-context.ts";
import { type BrowserEntry, CardBrowser } from "./card-browser.tsx";

/** Describes the products that can be added to one shelf, and the words of their dialog. */
interface ProductGroup {
  readonly title: string;
  readonly about: string;
  includes(entry: BrowserEntry): boolean;
}

interface Equipping<Name> {
  /** Returns a shelf's `onAdd` handler, or undefined if there is nothing to add to it. */
  adder(name: Name): (() => void) | undefined;
  readonly browser: ReactNode;
}

/** Provides free play's dialog for equipping products, which lists the moves of one action type. */
export function useEquipping<Name extends string>(
  type: string,
  groups: Readonly<Record<Name, ProductGroup>>,
): Equipping<Name> {
  const { moves, cardOf } = useTable();
  const [browsing, setBrowsing] = useState<Name | null>(null);
  const entries = movesOf(moves, type).flatMap((move) => {
    const card = cardOf(String(move.action.productId));
    return card ? { card, move } : [];
  });
  const group = browsing && groups[browsing];
  return {
    adder: (name) => (entries.some(groups[name].includes) ? () => setBrowsing(name) : undefined),
    browser: group && (
      <CardBrowser
        title={group.title}
        description={`${group.about} In free play they cost nothing.`}
        verb="Equip"
        entries={entries.filter(group.includes)}
        onClose={() => setBrowsing(null)}
      />
    ),
  };
}
