import { countOf, type OwnedCard } from "@boxman/engine";
import clsx from "clsx";
import type { ReactNode } from "react";
import { CardFace } from "#cards/card-face.tsx";
import { Popover } from "#ui/popover.tsx";
import { Scroller } from "#ui/scroller.tsx";
import { useTable } from "../play/table-context.ts";
import { FiredNote } from "./fired-note.tsx";
import { partOf } from "./owned-tile.tsx";

/** Shows upgrades as one pile, since there can be many. The one that is acting comes to the top, and a press spreads them. */
export function UpgradePile({ cards }: { readonly cards: readonly OwnedCard[] }): ReactNode {
  const { beat } = useTable();
  const host = cards.find((card) => partOf(card, beat?.fired?.uid));
  const fired = host && beat?.fired;
  const top = host ?? (cards.at(-1) as OwnedCard);
  const pile = (
    <button
      type="button"
      aria-label={`${countOf(cards.length, "upgrade")}: ${cards.map(({ name }) => name).join(", ")}`}
      className={clsx(
        "relative block rounded-lg transition-[translate] hover:-translate-y-1",
        cards.length > 1 && "shadow-[3px_3px_0_#8e9bad,5px_5px_0_#566274]",
      )}
    >
      <CardFace
        key={fired?.order ?? top.id}
        card={top}
        size="tile"
        className={clsx("w-(--tile)", fired ? "jump" : "pop")}
      />
      {cards.length > 1 && (
        <span className="absolute -top-1 -left-1 min-w-5 rounded-full bg-brass px-1 font-display text-canvas text-sm leading-5">
          {cards.length}
        </span>
      )}
    </button>
  );
  return (
    <div className="relative w-(--tile)">
      <Popover label="Upgrades" trigger={pile}>
        <Scroller className="flex max-h-[70dvh] max-w-2xl flex-wrap justify-center gap-3">
          {cards.map((card) => (
            <CardFace key={card.uid} card={card} className="w-40" />
          ))}
        </Scroller>
      </Popover>
      <FiredNote fired={fired} by={host && partOf(host, fired?.uid)?.name} />
    </div>
  );
}
