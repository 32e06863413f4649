import type { Card, ChoiceView, ProductDef } from "@boxman/engine";
import clsx from "clsx";
import type { CSSProperties, ReactNode } from "react";
import { CardFace } from "#cards/card-face.tsx";
import { Dialog } from "#ui/dialog.tsx";
import { useStore } from "#ui/store.ts";
import type { GameScreen } from "../play/game-screen.ts";
import { MoveButton } from "../play/move-button.tsx";
import { findMove } from "../play/moves.ts";
import { preferences } from "../play/preferences.ts";
import { useTable } from "../play/table-context.ts";
import { Countdown } from "../shell/countdown.tsx";
import { Ribbon } from "./ribbon.tsx";

/** Options without cards fill a grid, and not a row, if there are more than this, or if any has a long label. */
const MOST_IN_A_ROW = 3;
const LONG_LABEL = 16;
const MOST_PICTURES_WHEN_NARROW = 13;

/** An option whose row has no `intro` comes after those that have one. */
const UNRANKED = 1000;

function Options({ options: offered }: Pick<ChoiceView, "options">): ReactNode {
  const { moves, products } = useTable();
  const { coach } = useStore(preferences);
  const introOf = (card: Card | null): ProductDef["intro"] => products.get(card?.id ?? "")?.def.intro;
  const options = offered.toSorted((a, b) => (introOf(a.card)?.rank ?? UNRANKED) - (introOf(b.card)?.rank ?? UNRANKED));
  const plain = options.filter(({ card }) => !card);
  const listed = plain.length > MOST_IN_A_ROW || plain.some(({ label }) => label.length > LONG_LABEL);
  return (
    <>
      <div className="flex flex-wrap justify-center gap-x-3 gap-y-5 empty:hidden wide:gap-x-5">
        {options.map(
          ({ id, card }, order) =>
            card && (
              <div
                key={id}
                className={clsx(
                  "deal relative grid w-39 grid-rows-[1fr_auto] gap-3 low:w-36",
                  options.length - plain.length > 4 ? "wide:w-41" : "wide:w-50",
                  // On a phone the plain words go beside the card, so that the first few cores fit on the screen.
                  coach && introOf(card) && "max-sm:w-full max-sm:grid-cols-[9rem_1fr] max-sm:gap-y-2",
                )}
                style={{ "--order": order } as CSSProperties}
              >
                <CardFace
                  card={card}
                  className={clsx(
                    "w-full transition hover:-translate-y-1 hover:-rotate-1",
                    coach && introOf(card) && "max-sm:row-span-2",
                  )}
                />
                {coach && order === 0 && introOf(card) && <Ribbon>Good for a first run</Ribbon>}
                {coach && introOf(card) && (
                  <p className="text-sm leading-snug max-sm:self-center sm:min-h-[4lh] sm:text-center">
                    {introOf(card)?.text}
                  </p>
                )}
                <MoveButton
                  move={findMove(moves, "CHOOSE", { option: id })}
                  variant="primary"
                  className="h-auto! min-h-10 whitespace-normal px-2! py-1 leading-tight max-lg:text-sm!"
                />
              </div>
            ),
        )}
      </div>
      <div
        className={clsx(
          "gap-3 empty:hidden",
          listed && plain.length === options.length
            ? [
                "grid",
                plain.every(({ label }) => label.length <= LONG_LABEL) &&
                  "grid-cols-[repeat(auto-fill,minmax(8rem,1fr))]",
              ]
            : "flex flex-wrap justify-center",
        )}
      >
        {plain.map(({ id }) => (
          <MoveButton
            key={id}
            move={findMove(moves, "CHOOSE", { option: id })}
            variant={plain.length === options.length ? "primary" : "secondary"}
            className="wrap-anywhere h-auto! min-h-10 whitespace-normal py-1.5 leading-tight"
          />
        ))}
      </div>
    </>
  );
}

/** Shows the open choice. Only its own button cancels it, because a stray click or Escape could forfeit a free pick. */
export function ChoiceDialog({
  choice,
  screen,
}: {
  readonly choice: ChoiceView;
  readonly screen: GameScreen;
}): ReactNode {
  const { moves, room } = useTable();
  const { prompt, options, target = "" } = choice;
  const hint = screen.hint?.(choice);
  const Targets = screen.targets?.[target];
  const cancel = findMove(moves, "CANCEL_CHOICE");
  const faces = options.filter(({ card }) => card).length;
  const isWide = faces > 0 || (Targets && options.length > MOST_PICTURES_WHEN_NARROW);
  return (
    <Dialog title={prompt} description={hint?.text} size={faces > 3 && faces < 7 ? "xl" : isWide ? "lg" : "md"}>
      {room.deadline !== null && (
        <div className="absolute top-4 right-2">
          <Countdown deadline={room.deadline} />
        </div>
      )}
      <div className="grid grid-cols-1 gap-4">
        {Targets ? <Targets options={options} /> : <Options options={options} />}
        {cancel?.enabled && (
          <MoveButton move={cancel} className="justify-self-center">
            {hint?.decline}
          </MoveButton>
        )}
      </div>
    </Dialog>
  );
}
