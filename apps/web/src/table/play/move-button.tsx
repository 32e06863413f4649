import type { Move } from "@boxman/engine";
import type { ReactNode } from "react";
import { Button, type ButtonProps } from "#ui/button.tsx";
import { toast } from "#ui/toast.tsx";
import { Tooltip } from "#ui/tooltip.tsx";
import { fitAmount, moveAttributes } from "./moves.ts";
import { useTable } from "./table-context.ts";

export type Play = (
  move: Move | undefined,
  fields?: { readonly amount?: number; [name: string]: unknown },
) => Promise<boolean>;

/** Plays a move, with any `amount` fitted to its range, or tells the player why it is disabled. */
export function usePlay(): Play {
  const { send } = useTable();
  return async (move, { amount, ...fields } = {}) => {
    if (move?.reason) toast(move.reason, "bad");
    if (!move?.enabled) return false;
    const sized = amount !== undefined && move.range ? { amount: fitAmount(move.range, amount) } : {};
    return send({ ...move.action, ...fields, ...sized });
  };
}

interface MoveButtonProps extends ButtonProps {
  /** If the move is undefined, nothing is rendered. */
  readonly move: Move | undefined;
  readonly amount?: number;
  /** These are added to the action. */
  readonly fields?: object;
  readonly onPlayed?: () => void;
}

/** Shows the button for a move. Its text is the move's label unless it has children. */
export function MoveButton({ move, amount, fields, onPlayed, children, ...button }: MoveButtonProps): ReactNode {
  const play = usePlay();
  if (!move) return null;
  return (
    <Tooltip content={move.reason ?? button["aria-label"]}>
      <Button
        {...moveAttributes(move)}
        onClick={async () => (await play(move, { ...fields, amount })) && onPlayed?.()}
        {...button}
      >
        {children ?? move.label}
      </Button>
    </Tooltip>
  );
}
