import { type CardCode, isBust, REASON_NAMES, type Reading, readingText } from "@boxman/blackjack";
import clsx from "clsx";
import type { CSSProperties, ReactNode } from "react";
import { Cheques } from "#table/pieces/cheque.tsx";
import { CountUp } from "#table/pieces/count-up.tsx";
import { money } from "#table/pieces/money.ts";
import type { Board, BoardHand } from "./board.ts";
import styles from "./felt.module.css";
import { PlayingCard } from "./playing-card.tsx";

/** This much of an overlapped card shows. It and the gap between two hands are fractions of a card's width. */
const SHOWING = { alone: 0.62, split: 0.3 };
const GAP = 0.3;

/** Returns the card size at which hands with these numbers of cards fit into `share` percent of the felt's width. */
function fitted(sizes: readonly number[], share: number): CSSProperties {
  const showing = sizes.length > 1 || (sizes[0] ?? 0) > 4 ? SHOWING.split : SHOWING.alone;
  const across = sizes.reduce((sum, size) => sum + 1 + showing * (Math.max(2, size) - 1) + GAP, 0);
  return { "--showing": showing, "--card": `min(var(--largest), ${share / across}cqw)` } as CSSProperties;
}

function Total({ reading }: { readonly reading: Reading | null | undefined }): ReactNode {
  if (!reading) return null;
  const text = readingText(reading);
  const look = isBust(reading)
    ? "bg-ruby text-white"
    : reading.natural || reading.total === reading.limit
      ? "bg-brass text-canvas"
      : "bg-canvas";
  return (
    <span
      key={text}
      data-total
      className={clsx(
        "pop whitespace-nowrap rounded-full px-2.5 font-display text-lg shadow-md wide:px-3.5 wide:text-2xl",
        look,
      )}
    >
      {text}
    </span>
  );
}

export function DealerHand({
  board,
  glimpsed,
}: {
  readonly board: Board;
  readonly glimpsed: CardCode | null;
}): ReactNode {
  const { dealer, dealerReading } = board;
  return (
    <section
      aria-label="Dealer's hand"
      className="grid justify-items-center gap-1.5"
      style={fitted([dealer.length], 62)}
    >
      <div className={clsx(styles.spread, "relative")}>
        {dealer.map((card, place) => (
          // biome-ignore lint/suspicious/noArrayIndexKey: a card that turns over must stay the same element
          <PlayingCard key={place} card={card} />
        ))}
        {glimpsed && dealer[1] === null && (
          <span className="absolute -right-5 bottom-1 m-0! rounded-md ring-2 ring-info [--card:2.75rem] wide:-right-8 wide:[--card:4rem]">
            <span className="sr-only">You have seen the hole card:</span>
            <PlayingCard card={glimpsed} />
          </span>
        )}
      </div>
      <p className="flex h-7 wide:h-8">
        <Total reading={dealerReading} />
      </p>
    </section>
  );
}

function Result({ reason, net }: NonNullable<BoardHand["result"]>): ReactNode {
  return (
    <p
      className="pop absolute bottom-[12%] left-1/2 z-10 grid -translate-x-1/2 -rotate-2 justify-items-center whitespace-nowrap rounded-control border-2 border-current bg-canvas px-2 py-0.5 shadow-xl wide:px-4"
      style={{ color: `var(--${net > 0 ? "accent" : net < 0 ? "bad" : "ink"})` }}
    >
      <span className="caption tracking-wide">{REASON_NAMES[reason]}</span>
      <span className="sign text-[max(1.1rem,calc(var(--card)*0.3))] leading-tight">
        {net === 0 ? "Even" : net > 0 ? "+" : "−"}
        {net !== 0 && <CountUp value={Math.abs(net)} shortFrom={1e6} />}
      </span>
    </p>
  );
}

export function PlayerHands({ hands }: Pick<Board, "hands">): ReactNode {
  const several = hands.length > 1;
  const waiting = hands.some(({ active }) => active);
  return (
    <div
      className="flex justify-center gap-[calc(var(--card)*0.3)] [--fall:1]"
      style={fitted(
        hands.map(({ cards }) => cards.length),
        96,
      )}
    >
      {hands.map(({ cards, stake, reading, active, result }, place) => (
        <section
          // biome-ignore lint/suspicious/noArrayIndexKey: hands have no ids, and are identified by their position
          key={place}
          aria-label={several ? `Hand ${place + 1}` : "Player's hand"}
          aria-current={several && active}
          className="grid content-start justify-items-center gap-2"
        >
          <div
            className={clsx(
              "relative rounded-lg transition",
              several &&
                waiting &&
                (active ? "-translate-y-2 drop-shadow-[0_0_10px_var(--color-brass)]" : "brightness-75"),
            )}
          >
            <div className={styles.spread}>
              {cards.map((card, order) => (
                // biome-ignore lint/suspicious/noArrayIndexKey: a shoe holds many copies of each card, so a card cannot be the key
                <PlayingCard key={`${order}-${card}`} card={card} />
              ))}
            </div>
            {result && <Result {...result} />}
          </div>
          <p
            className={clsx(
              "flex min-h-10 items-center justify-center gap-x-2 wide:min-h-13",
              hands.length > 2 && "max-lg:flex-col-reverse max-lg:gap-y-2",
            )}
          >
            <span className="sr-only">Stake {money(stake)}.</span>
            <Cheques amount={stake} className="w-9 wide:w-12" />
            <Total reading={reading} />
          </p>
        </section>
      ))}
    </div>
  );
}
