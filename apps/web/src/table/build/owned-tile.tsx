import { type OwnedCard, TRAIT_WORDS } from "@boxman/engine";
import clsx from "clsx";
import { ArrowLeft, ArrowRight, Lock } from "lucide-react";
import { type ComponentProps, type ReactNode, useState } from "react";
import { CardFace, describeCard } from "#cards/card-face.tsx";
import { Badge } from "#ui/badge.tsx";
import { Popover } from "#ui/popover.tsx";
import { MoveButton } from "../play/move-button.tsx";
import { findMove } from "../play/moves.ts";
import { useShortcuts } from "../play/shortcuts.ts";
import { useTable } from "../play/table-context.ts";
import { FiredNote } from "./fired-note.tsx";

/** Returns the card, or the one of its modifiers, that has this uid. */
export function partOf(card: OwnedCard, uid: number | undefined): OwnedCard | undefined {
  return [card, ...(card.modifiers ?? [])].find((each) => each.uid === uid);
}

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
  const firing = partOf(card, beat?.fired?.uid);
  const fired = firing && beat?.fired;
  const uses = moves.filter(
    ({ action, code }) => action.uid === uid && action.type !== "MOVE_SLOT" && code !== "NOT_FOR_SALE",
  );
  const tile = (
    <button
      type="button"
      aria-label={describeCard(card.muted ? { ...card, name: `${card.name} (silenced)` } : card)}
      className="peer relative block rounded-lg transition-[translate] hover:-translate-y-1"
      {...handle}
    >
      <CardFace
        key={fired?.order}
        card={card}
        size="tile"
        className={clsx("w-(--tile)", fired && "jump", card.muted && "brightness-50 grayscale")}
      />
      {card.traits.includes("noSale") && (
        <Lock className="absolute -bottom-1 -left-1 size-4 rounded-full bg-canvas p-0.5 text-brass ring-1 ring-brass wide:size-5" />
      )}
    </button>
  );
  return (
    <div className={clsx("pop relative w-(--tile)", fired && "z-20")} onPointerEnter={() => setDismissed(false)}>
      <Popover label={card.name} trigger={tile} open={open} onOpenChange={setOpen}>
        <div className="grid justify-items-center gap-3">
          <CardFace card={card} className="w-48" />
          {card.muted && <Badge tone="bad">Silenced for now</Badge>}
          <p className="flex max-w-48 flex-wrap justify-center gap-1 empty:hidden">
            {card.traits.map((trait) => (
              <Badge key={trait} tone="info">
                {TRAIT_WORDS[trait]}
              </Badge>
            ))}
          </p>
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
      <FiredNote fired={fired} by={fired && firing !== card ? firing?.name : undefined} />
    </div>
  );
}
