import type { Phase } from "@boxman/blackjack";
import type { ReactNode } from "react";
import { AddedMoves } from "#table/build/added-moves.tsx";
import { MoveButton, usePlay } from "#table/play/move-button.tsx";
import { findMove, movesOf } from "#table/play/moves.ts";
import { useShortcuts } from "#table/play/shortcuts.ts";
import type { ButtonLook } from "#ui/button.tsx";
import { useBlackjack } from "./use-blackjack.ts";

interface Control {
  readonly type: string;
  readonly key: string;
  /** Only the main plays have a variant, and their buttons are larger. */
  readonly variant?: ButtonLook["variant"];
}

const CONTROLS: Readonly<Record<Exclude<Phase, "betting">, readonly Control[]>> = {
  insurance: [
    { type: "INSURE", key: "y", variant: "secondary" },
    { type: "DECLINE_INSURANCE", key: "n", variant: "primary" },
  ],
  playing: [
    { type: "SURRENDER", key: "r" },
    { type: "SPLIT", key: "p" },
    { type: "DOUBLE", key: "d" },
    { type: "HIT", key: "h", variant: "primary" },
    { type: "STAND", key: "s", variant: "danger" },
  ],
  busted: [{ type: "STAND", key: "s", variant: "danger" }],
};

/** Shows buttons for the plays that products add and, after a bust, for the items that could save the hand. */
export function AddedPlays(): ReactNode {
  const { moves, view } = useBlackjack();
  const rescues = view.phase === "busted" ? movesOf(moves, "USE_ITEM").filter(({ enabled }) => enabled) : [];
  return <AddedMoves more={rescues} />;
}

export function Plays({ phase }: { readonly phase: keyof typeof CONTROLS }): ReactNode {
  const { moves } = useBlackjack();
  const play = usePlay();
  const controls = CONTROLS[phase].map((control) => ({ ...control, move: findMove(moves, control.type) }));
  useShortcuts(Object.fromEntries(controls.map(({ key, move }) => [key, () => play(move)])));
  const row = (main: boolean, className: string): ReactNode =>
    controls
      .filter(({ variant }) => (variant !== undefined) === main)
      .map(({ type, variant, move }) => (
        <MoveButton key={type} move={move} variant={variant} size={main ? "lg" : "md"} className={className} />
      ));
  return (
    <div className="flex flex-wrap items-center justify-between gap-x-3 gap-y-1.5">
      <div className="flex min-h-11 items-center gap-1.5 max-lg:w-full wide:gap-2">
        {row(
          false,
          "min-w-0 max-lg:flex-1 max-lg:whitespace-normal max-lg:px-1.5! max-lg:text-sm! max-lg:leading-none low:flex-auto low:text-xs!",
        )}
      </div>
      <div className="flex grow justify-end gap-1.5 wide:gap-2">
        {row(true, "min-w-0 max-lg:flex-1 max-lg:px-2! max-lg:text-xl! wide:min-w-44")}
      </div>
    </div>
  );
}
