import type { OwnedCard } from "@boxman/engine";
import clsx from "clsx";
import { ArrowLeft, ArrowRight } from "lucide-react";
import { type ComponentProps, type ReactNode, useState } from "react";
import { CardFace } from "#cards/card-face.tsx";
import { Badge } from "#ui/badge.tsx";
import { Popover } from "#ui/popover.tsx";
import { MoveButton } from "../play/move-button.tsx";
import { findMove } from "../play/moves.ts";
import { useShortcuts } from "../play/shortcuts.ts";
import { useTable } from "../play/table-context.ts";

interface OwnedTileProps {
  readonly card: OwnedCard;
  /** This is the card's position among the slots. It is given only if the card can be moved. */
  readonly slot?: number;
  readonly handle?: ComponentProps<"button">;
}

/** Shows a product that a seat owns. Pointing at it shows the full card, and pressing it offers the moves on it. */
export function OwnedTile({ card, slot, handle }: OwnedTileProps): ReactNode {
  const { moves, beat } = useTable();
  const [open, setOpen] = useState(false);
  // Escape hides the preview until the pointer enters the tile again.
  const [dismissed, setDismissed] = useState(false);
  useShortcuts({ escape: () => setDismissed(true) });
  const { uid } = card;
  const fired = beat?.fired?.uid === uid ? beat.fired : undefined;
  const uses = moves.filter(({ action }) => action.uid === uid && action.type !== "MOVE_SLOT");
  const tile = (
    <button
      type="button"
      aria-label={`${card.name}${card.muted ? " (silenced)" : ""}: ${card.text}`}
      className="peer block rounded-lg transition-[translate] hover:-translate-y-1"
      {...handle}
    >
      <CardFace
        key={fired?.order}
        card={card}
        size="tile"
        className={clsx("w-(--tile)", fired && "jump", card.muted && "brightness-50 grayscale")}
      />
    </button>
  );
  return (
    <div className="pop relative w-(--tile)" onPointerEnter={() => setDismissed(false)}>
      <Popover label={card.name} trigger={tile} open={open} onOpenChange={setOpen}>
        <div className="grid justify-items-center gap-3">
          <CardFace card={card} className="w-48" />
          {card.muted && <Badge tone="bad">Silenced by a rule in force</Badge>}
          {uses.map((move) => (
            <MoveButton
              key={move.label}
              move={move}
              size="sm"
              variant={move.action.type === "SELL" ? "secondary" : "primary"}
              className="w-full"
              onPlayed={() => setOpen(false)}
            />
          ))}
          {slot !== undefined && (
            <div className="flex w-full gap-2 empty:hidden *:flex-1">
              <MoveButton size="sm" aria-label="Move left" move={findMove(moves, "MOVE_SLOT", { uid, to: slot - 1 })}>
                <ArrowLeft />
              </MoveButton>
              <MoveButton size="sm" aria-label="Move right" move={findMove(moves, "MOVE_SLOT", { uid, to: slot + 1 })}>
                <ArrowRight />
              </MoveButton>
            </div>
          )}
        </div>
      </Popover>
      {!open && !dismissed && (
        <div
          aria-hidden
          className="pointer-events-none absolute top-full right-1/2 z-30 mt-2 hidden translate-x-1/2 animate-rise wide:peer-not-active:peer-hover:block"
        >
          <CardFace card={card} className="w-40" />
        </div>
      )}
      {fired && (
        <span
          key={fired.order}
          className="pop sign absolute -bottom-7 left-1/2 z-30 -translate-x-1/2 -rotate-3 whitespace-nowrap rounded-lg bg-ruby px-2.5 py-0.5 text-lg text-white shadow-lg wide:text-2xl"
        >
          {fired.note}
        </span>
      )}
    </div>
  );
}
