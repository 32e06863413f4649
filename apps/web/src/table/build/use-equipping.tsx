import { type ReactNode, useState } from "react";
import { movesOf } from "../play/moves.ts";
import { useTable } from "../play/table-context.ts";
import { type BrowserEntry, CardBrowser } from "./card-browser.tsx";

/** The products that go on one shelf, and what is said of them. */
interface Range {
  readonly title: string;
  readonly about: string;
  includes(entry: BrowserEntry): boolean;
}

interface Equipping<Name> {
  /** A shelf's `onAdd`, while it has anything to add. */
  adder(name: Name): (() => void) | undefined;
  readonly browser: ReactNode;
}

/** Free play's browser of the products that moves of a type would equip. */
export function useEquipping<Name extends string>(
  type: string,
  ranges: Readonly<Record<Name, Range>>,
): Equipping<Name> {
  const { moves, cardOf } = useTable();
  const [browsing, setBrowsing] = useState<Name | null>(null);
  const entries = movesOf(moves, type).flatMap((move) => {
    const card = cardOf(String(move.action.productId));
    return card ? { card, move } : [];
  });
  const range = browsing && ranges[browsing];
  return {
    adder: (name) => (entries.some(ranges[name].includes) ? () => setBrowsing(name) : undefined),
    browser: range && (
      <CardBrowser
        title={range.title}
        description={`${range.about} In free play they cost nothing.`}
        verb="Equip"
        entries={entries.filter(range.includes)}
        onClose={() => setBrowsing(null)}
      />
    ),
  };
}
