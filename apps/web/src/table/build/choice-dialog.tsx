import type { ChoiceView } from "@boxman/engine";
import clsx from "clsx";
import type { CSSProperties, ReactNode } from "react";
import { CardFace } from "#cards/card-face.tsx";
import { Dialog } from "#ui/dialog.tsx";
import { useStore } from "#ui/store.ts";
import type { ChoiceHint } from "../play/game-screen.ts";
import { MoveButton } from "../play/move-button.tsx";
import { findMove } from "../play/moves.ts";
import { preferences } from "../play/preferences.ts";
import { useTable } from "../play/table-context.ts";
import { Countdown } from "../shell/countdown.tsx";
import { Ribbon } from "./ribbon.tsx";

/** Shows the open choice. Only its own button cancels it, because a stray click or Escape could forfeit a free pick. */
export function ChoiceDialog({
  choice,
  hint,
}: {
  readonly choice: ChoiceView;
  readonly hint: ChoiceHint | undefined;
}): ReactNode {
  const { moves, room } = useTable();
  const { coach } = useStore(preferences);
  const cancel = findMove(moves, "CANCEL_CHOICE");
  const options = choice.options.map((option) => ({
    ...option,
    move: findMove(moves, "CHOOSE", { option: option.id }),
  }));
  const faces = options.filter(({ card }) => card).length;
  return (
    <Dialog
      title={choice.prompt}
      description={hint?.text}
      size={faces > 3 && faces < 7 ? "xl" : faces > 0 ? "lg" : "md"}
    >
      {room.deadline !== null && (
        <div className="absolute top-4 right-2">
          <Countdown deadline={room.deadline} />
        </div>
      )}
      <div className="flex flex-wrap justify-center gap-x-3 gap-y-5 wide:gap-x-5">
        {options.map(
          ({ id, card, move }, order) =>
            card && (
              <div
                key={id}
                className={clsx(
                  "deal relative grid w-39 grid-rows-[1fr_auto] gap-3 low:w-36",
                  faces > 4 ? "wide:w-41" : "wide:w-50",
                )}
                style={{ "--order": order } as CSSProperties}
              >
                <CardFace card={card} className="w-full transition hover:-translate-y-1 hover:-rotate-1" />
                {coach && id === hint?.suggested && <Ribbon>Good for a first run</Ribbon>}
                <MoveButton
                  move={move}
                  variant="primary"
                  className="h-auto! min-h-10 whitespace-normal px-2! py-1 leading-tight max-lg:text-sm!"
                />
              </div>
            ),
        )}
      </div>
      <div className="flex flex-wrap justify-center gap-3 pt-4 empty:hidden">
        {options.map(({ id, card, move }) => !card && <MoveButton key={id} move={move} />)}
        {cancel?.enabled && <MoveButton move={cancel}>{hint?.decline}</MoveButton>}
      </div>
    </Dialog>
  );
}
