import { type CardCode, cardName, DECK, faceOf, kindsOf, SUITS, unmarked } from "@boxman/blackjack";
import { type ChoiceView, countOf } from "@boxman/engine";
import clsx from "clsx";
import { type ReactNode, useState } from "react";
import { OptionButton } from "#table/build/option-button.tsx";
import { Dialog } from "#ui/dialog.tsx";
import { Scroller } from "#ui/scroller.tsx";
import { useBlackjack } from "../use-blackjack.ts";
import { PlayingCard } from "./playing-card.tsx";

interface CompositionProps {
  readonly cards: readonly CardCode[];
  /** If this is true, each card is the button for the option of the same name. */
  readonly choosing?: boolean;
}

/** Lays out some cards by suit, each with the number of its copies in the full shoe. */
function Composition({ cards, choosing }: CompositionProps): ReactNode {
  const { composition } = useBlackjack().view.shoe;
  return SUITS.map((suit) => (
    <ul key={suit} aria-label={suit} className="grid grid-cols-7 gap-x-1 empty:hidden sm:grid-cols-13 sm:gap-x-1.5">
      {cards
        .filter((card) => faceOf(card).suit === suit)
        .map((card) => {
          const count = composition[card] ?? 0;
          const face = <PlayingCard card={card} className={clsx(count === 0 && "opacity-20")} />;
          return (
            <li key={card} title={cardName(card)} className="@container text-center [--card:100cqw]">
              {choosing ? <OptionButton id={card}>{face}</OptionButton> : face}
              <span className={clsx("block font-display text-sm", count === 0 && "text-muted")}>×{count}</span>
            </li>
          );
        })}
    </ul>
  ));
}

export function ShoeTargets({ options }: Pick<ChoiceView, "options">): ReactNode {
  return <Composition cards={options.map(({ id }) => id as CardCode)} choosing />;
}

/** Shows the cards of the active hand that may be chosen. An option's id is its card's place in the hand. */
export function HandTargets({ options }: Pick<ChoiceView, "options">): ReactNode {
  const cards = useBlackjack().view.hands.find(({ active }) => active)?.cards ?? [];
  return (
    <div className="flex flex-wrap justify-center gap-3 [--card:5rem] *:w-auto!">
      {options.map(({ id }) => (
        <OptionButton key={id} id={id}>
          <PlayingCard card={cards[Number(id)] ?? null} />
        </OptionButton>
      ))}
    </div>
  );
}

/** Draws the shoe on the felt. Pressing it shows what it holds when it is full, which says nothing of what is left. */
export function Shoe(): ReactNode {
  const { left, reserve, composition } = useBlackjack().view.shoe;
  const [open, setOpen] = useState(false);
  const size = Object.values(composition).reduce((sum: number, count = 0) => sum + count, 0);
  const held = kindsOf(composition).map(unmarked);
  // A card of the usual deck that has gone altogether leaves a faint gap.
  const gaps = Object.fromEntries(DECK.filter((card) => !held.includes(card)).map((card) => [card, 0]));
  return (
    <>
      <button
        type="button"
        className="group absolute top-2 right-2 grid justify-items-center gap-1 rounded-md [--card:2rem] wide:top-5 wide:right-6 wide:[--card:4rem]"
        onClick={() => setOpen(true)}
      >
        <span
          aria-hidden
          className="rotate-6 rounded-md shadow-[2px_2px_0_#e6ddc4,4px_4px_0_#c9bfa4,6px_6px_0_#e6ddc4,8px_9px_10px_#000] transition group-hover:rotate-0"
        >
          <PlayingCard card={null} />
        </span>
        <span className="mt-2 text-center text-[11px] leading-tight wide:text-xs">
          {left} <span className="max-lg:sr-only">cards, {Math.max(0, left - reserve)} to the cut</span>
          <span className="block text-brass underline">
            <span className="max-lg:sr-only">See the full </span>shoe
          </span>
        </span>
      </button>
      {open && (
        <Dialog
          title="The full shoe"
          description={`It holds these ${countOf(size, "card")} after a shuffle. Those that have been dealt since are still counted.`}
          size="lg"
          onClose={() => setOpen(false)}
        >
          <Scroller className="grid gap-2">
            <Composition cards={kindsOf({ ...composition, ...gaps })} />
          </Scroller>
        </Dialog>
      )}
    </>
  );
}
