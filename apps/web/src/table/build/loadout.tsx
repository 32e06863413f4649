import type { OwnedCard, SeatView } from "@boxman/engine";
import { Plus } from "lucide-react";
import type { ReactNode } from "react";
import { usePlay } from "../play/move-button.tsx";
import { findMove } from "../play/moves.ts";
import { useTable } from "../play/table-context.ts";
import { OwnedTile } from "./owned-tile.tsx";
import { UpgradePile } from "./upgrade-pile.tsx";
import { type Reorder, useReorder } from "./use-reorder.ts";

/** Items overlap rather than wrap when the row is short of room. */
const ITEM = "relative hover:z-10 focus-within:z-10";
/** A shelf with more cards than this, as when some take no slot, shows a thinner strip of each. */
const ROOMY = 6;
const SHELF = "flex flex-col gap-0.5 wide:gap-1";
const HEADING = "caption whitespace-nowrap max-lg:text-[9px] max-lg:tracking-normal low:sr-only";
const EMPTY_SLOT =
  "grid h-[calc(var(--tile)*1.22)] w-full place-items-center rounded-lg border border-line bg-black/25 shadow-inner wide:h-[calc(var(--tile)*1.29)]";

interface ShelfProps {
  readonly title: string;
  readonly cards: readonly OwnedCard[];
  readonly capacity?: number;
  readonly reorder?: Reorder;
  readonly onAdd?: (() => void) | undefined;
}

function Shelf({ title, cards, capacity = 0, reorder, onAdd }: ShelfProps): ReactNode {
  if (cards.length === 0 && capacity === 0) return null;
  const emptySlots = Array.from(
    { length: Math.max(onAdd ? 1 : 0, capacity - cards.length) },
    (_, index) => cards.length + index,
  );
  // Only the last card is always shown whole, so that it does not lie over the next shelf.
  const strip = `minmax(${Math.min(1, ROOMY / cards.length)}rem, var(--tile))`;
  return (
    <section aria-label={title} className={SHELF}>
      <h2 className={HEADING}>
        {title}
        {capacity > 0 && ` ${cards.length}/${capacity}`}
      </h2>
      <ul
        className="grid grid-flow-col gap-0.5 wide:gap-2"
        style={{
          gridTemplateColumns: cards.map((_, at) => (at < cards.length - 1 ? strip : "var(--tile)")).join(" "),
          gridAutoColumns: strip,
        }}
      >
        {cards.map((card, index) => (
          <li key={card.uid} className={ITEM} style={reorder?.style(index)}>
            <OwnedTile card={card} {...(reorder && { slot: index, handle: reorder.handle(index) })} />
          </li>
        ))}
        {emptySlots.map((slot) => (
          <li
            key={slot}
            className={slot > (onAdd ? cards.length : 0) ? "max-lg:hidden" : undefined}
            aria-hidden={!(onAdd && slot === cards.length)}
          >
            {onAdd && slot === cards.length ? (
              <button
                type="button"
                aria-label={`Add to ${title}`}
                className={`${EMPTY_SLOT} text-brass hover:bg-hover`}
                onClick={onAdd}
              >
                <Plus />
              </button>
            ) : (
              <span className={EMPTY_SLOT} />
            )}
          </li>
        ))}
      </ul>
    </section>
  );
}

interface LoadoutProps {
  readonly seat: SeatView;
  /** This is the game's word for the seat's permanents. */
  readonly title: string;
  /** If this is given, an Add button appears in the first empty slot, or after the last slot if all are full. */
  readonly onAdd?: (() => void) | undefined;
}

/** Shows a seat's core, upgrades, slots and preparations from left to right, which is the order in which they act. */
export function Loadout({ seat, title, onAdd }: LoadoutProps): ReactNode {
  const { moves } = useTable();
  const play = usePlay();
  const { core, upgrades, slots, slotCapacity, preparations } = seat;
  const reorder = useReorder(slots.length, (from, to) =>
    play(findMove(moves, "MOVE_SLOT", { uid: slots[from]?.uid, to })),
  );
  return (
    <>
      <Shelf title="Core" cards={core ? [core] : []} />
      {upgrades.length > 0 && (
        <section aria-label="Upgrades" className={`${SHELF} justify-end max-lg:[--tile:2rem]`}>
          <h2 className={`${HEADING} max-lg:sr-only`}>Upgrades</h2>
          <UpgradePile cards={upgrades} />
        </section>
      )}
      <Shelf title={title} cards={slots} capacity={slotCapacity} reorder={reorder} onAdd={onAdd} />
      <Shelf title="In play" cards={preparations} />
    </>
  );
}

export function Holdings({ seat, onAdd }: Omit<LoadoutProps, "title">): ReactNode {
  return <Shelf title="Items" cards={seat.items} capacity={seat.itemCapacity} onAdd={onAdd} />;
}

/** Lays out `Loadout`s and `Holdings` in a row above the felt. */
export function BuildRow({ children }: { readonly children: ReactNode }): ReactNode {
  return (
    <div className="relative z-20 flex justify-center gap-1.5 [--tile:2.75rem] max-sm:justify-evenly low:[--tile:2.25rem] wide:gap-6 wide:[--tile:min(5.25rem,9.5dvh)]">
      {children}
    </div>
  );
}
