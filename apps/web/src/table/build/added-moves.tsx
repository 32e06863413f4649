import type { Move } from "@boxman/engine";
import { Sparkles } from "lucide-react";
import type { ReactNode } from "react";
import { MoveButton } from "../play/move-button.tsx";
import { movesOf } from "../play/moves.ts";
import { useTable } from "../play/table-context.ts";

/** Shows the buttons that products add to the table, followed by those for any `more` moves. */
export function AddedMoves({ more = [] }: { readonly more?: readonly Move[] }): ReactNode {
  return (
    <div className="flex flex-wrap justify-center gap-1.5 empty:hidden wide:justify-end wide:gap-2">
      {[...movesOf(useTable().moves, "TABLE_ACTION"), ...more].map((move) => (
        <MoveButton
          key={JSON.stringify(move.action)}
          move={move}
          className="text-info! max-lg:h-8! max-lg:px-2! max-lg:text-[13px]!"
        >
          <Sparkles className="max-lg:hidden" /> {move.label}
        </MoveButton>
      ))}
    </div>
  );
}
