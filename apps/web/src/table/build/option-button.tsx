import type { ReactNode } from "react";
import { usePlay } from "../play/move-button.tsx";
import { findMove, moveAttributes } from "../play/moves.ts";
import { useTable } from "../play/table-context.ts";

/** Makes a picture, such as a die's face or a playing card, the button for the option with this id. */
export function OptionButton({ id, children }: { readonly id: string; readonly children: ReactNode }): ReactNode {
  const move = findMove(useTable().moves, "CHOOSE", { option: id });
  const play = usePlay();
  return (
    move && (
      <button
        type="button"
        className="relative block w-full rounded-lg transition hover:-translate-y-1 hover:drop-shadow-[0_0_6px_var(--color-brass)] aria-disabled:opacity-40"
        onClick={() => play(move)}
        {...moveAttributes(move)}
      >
        <span className="sr-only">{move.label}</span>
        <span aria-hidden className="block">
          {children}
        </span>
      </button>
    )
  );
}
