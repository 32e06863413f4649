import type { Move } from "@boxman/engine";
import { type ReactNode, useState } from "react";
import { MoveButton } from "#table/play/move-button.tsx";
import { findMove, movesOf } from "#table/play/moves.ts";
import { Dialog } from "#ui/dialog.tsx";
import { useCraps } from "../use-craps.ts";

const EFFECT = "A bet’s winnings are multiplied by its level, for the whole table and the rest of the run.";
const USUAL_BETS = ["pass", "come", "place-6", "place-8", "field", "dont-pass"];

function Level({ move }: { readonly move: Move }): ReactNode {
  const { view, bet } = useCraps();
  const { id, name, pays } = bet(String(move.action.betId)) ?? {};
  const level = (id && view.run?.betLevels[id]) ?? 1;
  // The row already says which bet and which level, so the button shows only the ends of its label.
  const [, verb = move.label, subject, price] = /^(\S+) (.*) (for .*)$/.exec(move.label) ?? [];
  return (
    <li className="flex items-center gap-3 rounded-control bg-raised px-3 py-2">
      <span key={level} className={`pop w-8 font-display text-xl ${level > 1 ? "text-info" : "text-muted"}`}>
        ×{level}
      </span>
      <div className="min-w-0 flex-1">
        <p className="truncate font-medium leading-tight">{name}</p>
        <p className="truncate text-muted text-xs">Pays {pays}</p>
      </div>
      <MoveButton move={move} size="sm" variant="primary">
        <span>
          {verb} <span className="sr-only">{subject}</span> {price}
        </span>
      </MoveButton>
    </li>
  );
}

function LevelList({ moves }: { readonly moves: readonly Move[] }): ReactNode {
  return (
    <ul className="grid grid-cols-[repeat(auto-fill,minmax(min(100%,18rem),1fr))] gap-2">
      {moves.map((move) => (
        <Level key={String(move.action.betId)} move={move} />
      ))}
    </ul>
  );
}

/** Every bet that has a level, and what the next one costs. */
export function Levels({ onClose }: { readonly onClose: () => void }): ReactNode {
  return (
    <Dialog title="Bet levels" description={EFFECT} size="lg" onClose={onClose}>
      <LevelList moves={movesOf(useCraps().moves, "LEVEL_BET")} />
    </Dialog>
  );
}

/** For the shop: the levels of the bets that this player has been making, and then of the usual ones. */
export function LevelShelf(): ReactNode {
  const { moves, recent, bettor, bet } = useCraps();
  // Chosen once, so that nothing moves under the pointer.
  const [betIds] = useState(() => {
    const made = recent.flatMap(
      (event) => (event.type === "SETTLED" && event.player === bettor?.id && bet(event.betId)?.level) || [],
    );
    return [...new Set([...made.reverse(), ...USUAL_BETS])];
  });
  const shown = betIds.flatMap((betId) => findMove(moves, "LEVEL_BET", { betId }) ?? []).slice(0, USUAL_BETS.length);
  if (shown.length === 0) return null;
  return (
    <section aria-label="Bet levels" className="well grid basis-full grid-cols-1 gap-2 p-3">
      <div className="flex flex-wrap items-baseline gap-x-3">
        <h3 className="caption">Bet levels</h3>
        <p className="text-muted text-xs">{EFFECT}</p>
      </div>
      <LevelList moves={shown} />
    </section>
  );
}
