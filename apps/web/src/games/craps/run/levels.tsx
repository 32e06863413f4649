import type { ReactNode } from "react";
import { MoveButton } from "#table/play/move-button.tsx";
import { movesOf } from "#table/play/moves.ts";
import { Dialog } from "#ui/dialog.tsx";
import { useCraps } from "../use-craps.ts";

/** Every bet that has a level, and what the next one costs. */
export function Levels({ onClose }: { readonly onClose: () => void }): ReactNode {
  const { view, moves, bet } = useCraps();
  return (
    <Dialog
      title="Bet levels"
      description="A bet’s winnings are multiplied by its level, for everyone at the table, for the rest of the run."
      size="lg"
      onClose={onClose}
    >
      <ul className="grid grid-cols-1 gap-2 sm:grid-cols-2">
        {movesOf(moves, "LEVEL_BET").map((move) => {
          const { id, name, pays } = bet(String(move.action.betId)) ?? {};
          const level = (id && view.run?.betLevels[id]) ?? 1;
          return (
            <li key={id} className="well flex items-center gap-3 px-3 py-2">
              <span className={`w-8 font-display text-xl ${level > 1 ? "text-info" : "text-muted"}`}>×{level}</span>
              <div className="min-w-0 flex-1">
                <p className="truncate font-medium">{name}</p>
                <p className="truncate text-muted text-xs">Pays {pays}</p>
              </div>
              <MoveButton move={move} size="sm" variant="primary" aria-label={move.label}>
                {move.label.replace(/ .* for /, " for ")}
              </MoveButton>
            </li>
          );
        })}
      </ul>
    </Dialog>
  );
}
