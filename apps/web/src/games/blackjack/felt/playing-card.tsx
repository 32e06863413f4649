import { type CardCode, cardName, faceOf, type Rank, type Suit } from "@boxman/blackjack";
import clsx from "clsx";
import type { ReactNode } from "react";
import { hueOf } from "#cards/hue.ts";
import { GameIcon } from "#ui/game-icon.tsx";
import styles from "./felt.module.css";

/** Each suit's shape is 20 units wide and centred on the origin. */
const SUIT_PATHS: Readonly<Record<Suit, string>> = {
  hearts: "M0 10C-3 5-10 1-10-4.5a5 5.3 0 0 1 10-.5 5 5.3 0 0 1 10 .5C10 1 3 5 0 10Z",
  diamonds: "M0-11Q3.5-5 8.5 0 3.5 5 0 11-3.5 5-8.5 0-3.5-5 0-11Z",
  spades: "M0-11C3-6 10-3 10 2a4.6 4.6 0 0 1-8.8 2Q1.6 8.5 4 11h-8q2.4-2.5 2.8-7A4.6 4.6 0 0 1-10 2C-10-3-3-6 0-11Z",
  clubs: "M-3-2a4.8 4.8 0 1 1 6 0 4.8 4.8 0 1 1-1.9 6Q1.5 8.5 4 11h-8q2.5-2.5 2.9-7A4.8 4.8 0 1 1-3-2Z",
};

/**
 * For each rank, this lists the heights (from -1 to 1) of the pairs of pips at the sides and of the pips in the middle.
 */
const PIPS: Readonly<Partial<Record<Rank, readonly [sides: number[], middle: number[]]>>> = {
  2: [[], [-1, 1]],
  3: [[], [-1, 0, 1]],
  4: [[-1, 1], []],
  5: [[-1, 1], [0]],
  6: [[-1, 0, 1], []],
  7: [[-1, 0, 1], [-0.5]],
  8: [
    [-1, 0, 1],
    [-0.5, 0.5],
  ],
  9: [[-1, -0.33, 0.33, 1], [0]],
  10: [
    [-1, -0.33, 0.33, 1],
    [-0.67, 0.67],
  ],
};

const COURTS: Readonly<Partial<Record<Rank, string>>> = { J: "chess-knight", Q: "chess-queen", K: "chess-king" };

/** Frames a card in its mark's colour. A browser ignores a word that names no colour, and the outer colour then shows. */
function Mark({ mark }: { readonly mark: string }): ReactNode {
  return (
    <span style={{ color: `oklch(0.7 0.18 ${hueOf(mark)})` }}>
      <span className={styles.mark} style={{ color: mark }}>
        <span>{mark}</span>
      </span>
    </span>
  );
}

function Face({ card }: { readonly card: CardCode }): ReactNode {
  const { rank, suit, mark } = faceOf(card);
  const [sides, middle] = PIPS[rank] ?? [[], []];
  const pips = [...sides.flatMap((y) => [-14, 14].map((x) => ({ x, y }))), ...middle.map((y) => ({ x: 0, y }))];
  const court = COURTS[rank];
  const pip = (transform: string): ReactNode => <path key={transform} d={SUIT_PATHS[suit]} transform={transform} />;
  return (
    <span className={styles.face} data-red={suit === "hearts" || suit === "diamonds"}>
      <svg aria-hidden viewBox="-50 -70 100 140" fill="currentColor">
        {[0, 180].map((turn) => (
          <g key={turn} transform={`rotate(${turn})`}>
            <text
              x={-36}
              y={-47}
              textAnchor="middle"
              fontSize={rank === "10" ? 20 : 24}
              letterSpacing={-1.5}
              className="font-display"
            >
              {rank}
            </text>
            {pip("translate(-36 -34) scale(.72)")}
          </g>
        ))}
        {pips.map(({ x, y }) => pip(`translate(${x} ${y * 39}) scale(.8) rotate(${y > 0 ? 180 : 0})`))}
        {rank === "A" && pip("scale(2.4)")}
        {court && (
          <rect x={-24} y={-46} width={48} height={92} rx={5} fill="#f2c14e44" stroke="#b98a25" strokeWidth={1.5} />
        )}
        {court && [pip("translate(0 -35) scale(.55)"), pip("rotate(180) translate(0 -35) scale(.55)")]}
      </svg>
      {court && <GameIcon name={court} className={styles.court} />}
      {mark && <Mark mark={mark} />}
    </span>
  );
}

interface PlayingCardProps {
  /** The card is null while it is face down, and turns over when it gets a value. */
  readonly card: CardCode | null;
  readonly className?: string;
}

/** Draws a playing card whose width is the CSS variable `--card`. */
export function PlayingCard({ card, className }: PlayingCardProps): ReactNode {
  return (
    <span role="img" aria-label={card ? cardName(card) : "face-down card"} className={clsx(styles.card, className)}>
      <span className={styles.leaf} data-down={card === null}>
        {card && <Face card={card} />}
        <span className={styles.back} />
      </span>
    </span>
  );
}
