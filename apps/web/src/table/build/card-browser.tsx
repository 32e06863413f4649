import type { Card, Move } from "@boxman/engine";
import { type ReactNode, useDeferredValue, useState } from "react";
import { CardFace, kindOf } from "#cards/card-face.tsx";
import { Dialog } from "#ui/dialog.tsx";
import { Input } from "#ui/field.tsx";
import { Empty } from "#ui/states.tsx";
import { MoveButton } from "../play/move-button.tsx";

export interface BrowserEntry {
  readonly card: Card;
  readonly move: Move;
}

interface CardBrowserProps {
  readonly title: string;
  readonly description: string;
  /** This is the word on each card's button, such as "Equip". */
  readonly verb: string;
  readonly entries: readonly BrowserEntry[];
  readonly onClose: () => void;
}

/** Shows a searchable dialog of the products that the player can take. It closes when they take one. */
export function CardBrowser({ title, description, verb, entries, onClose }: CardBrowserProps): ReactNode {
  const [search, setSearch] = useState("");
  const words = useDeferredValue(search).toLowerCase().split(/\s+/);
  const found = entries.filter(({ card }) => {
    const text = [card.name, card.text, card.rarity, kindOf(card), ...card.synergyTags].join(" ").toLowerCase();
    return words.every((word) => text.includes(word));
  });
  return (
    <Dialog title={title} description={description} size="xl" onClose={onClose}>
      <div className="flex h-[70dvh] flex-col gap-3">
        <Input
          type="search"
          aria-label="Search"
          placeholder="Search by name, effect, rarity or build"
          className="shrink-0"
          value={search}
          onChange={(event) => setSearch(event.target.value)}
        />
        {found.length === 0 && <Empty title="Nothing matches">Try fewer words.</Empty>}
        <ul className="grid grid-cols-[repeat(auto-fill,minmax(9rem,1fr))] gap-x-3 gap-y-4 overflow-y-auto p-1">
          {found.map(({ card, move }) => (
            <li key={card.id} className="grid grid-rows-[1fr_auto] gap-2">
              <CardFace card={card} className="w-full" />
              <MoveButton move={move} size="sm" variant="primary" onPlayed={onClose}>
                {verb} <span className="sr-only">{card.name}</span>
              </MoveButton>
            </li>
          ))}
        </ul>
      </div>
    </Dialog>
  );
}
