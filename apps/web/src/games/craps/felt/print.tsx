import type { PositionView } from "@boxman/craps";
import type { ReactNode } from "react";
import { DieShape } from "../dice/die.tsx";
import { type Point, within } from "./geometry.ts";
import type { Spot } from "./plan.ts";

const IVORY = "var(--color-ivory)";
const BRASS = "var(--color-brass)";
const RED = "#ff9c8a";
const NUMBER_WORDS: Readonly<Record<number, string>> = { 6: "Six", 9: "Nine" };
const FIELD = [2, 3, 4, 9, 10, 11, 12];
const FIRE = [4, 5, 6, 8, 9, 10];
/** A capital letter of the display typeface is about this wide, as a fraction of the font size. */
const LETTER = 0.68;

interface LetteringProps {
  readonly at: Point;
  readonly size: number;
  readonly fill?: string;
  readonly spacing?: number;
  readonly children: ReactNode;
}

export function Lettering({ at: [x, y], size, fill = IVORY, spacing, children }: LetteringProps): ReactNode {
  return (
    <text x={x} y={y} dy="0.35em" fontSize={size} fill={fill} letterSpacing={spacing}>
      {children}
    </text>
  );
}

interface MarksProps {
  readonly at: Point;
  readonly numbers: readonly number[];
  readonly marked: readonly number[];
}

function Marks({ at: [x, y], numbers, marked }: MarksProps): ReactNode {
  return numbers.map((number, index) => {
    const at: Point = [x + (index - (numbers.length - 1) / 2) * 22, y];
    const lit = marked.includes(number);
    return (
      <g key={number}>
        <circle cx={at[0]} cy={y} r={9.5} fill={lit ? BRASS : "#0003"} />
        <Lettering at={at} size={11.5} fill={lit ? "#2b1a00" : IVORY}>
          {number}
        </Lettering>
      </g>
    );
  });
}

interface PrintedProps {
  readonly spot: Spot;
  readonly pays: string;
  readonly position: PositionView | undefined;
  /** Cheques are drawn on the spot, so some of its words make way. */
  readonly covered: boolean;
}

/** Draws the words and pictures that are printed on a spot. */
export function Printed({ spot: { betId, box, print }, pays, position, covered }: PrintedProps): ReactNode {
  const marked = position?.marked ?? [];
  const { width, height } = box;
  const at = (across?: number, down?: number): Point => within(box, across, down);
  const fit = (text: string, most: number): number => Math.min(most, (width - 10) / (text.length * LETTER));
  // Only simple odds are printed. A payout that takes a sentence is left to the bet's explanation.
  const odds = /^\d+:\d+$/.test(pays) ? pays.replace(":", " to ") : "";
  switch (print.style) {
    case "line":
      return (
        <Lettering at={at()} size={width > 400 ? 34 : 24} spacing={width > 400 ? 14 : 2}>
          PASS LINE
        </Lettering>
      );
    case "come":
      return (
        <Lettering at={at()} size={height * 0.66} fill={RED} spacing={width / 45}>
          COME
        </Lettering>
      );
    case "field":
      return (
        <>
          {FIELD.map((number, index) => {
            const end = index === 0 || index === FIELD.length - 1;
            const [x, y] = at(
              0.09 + (0.82 * index) / (FIELD.length - 1),
              end ? 0.5 : 0.29 + 0.035 * Math.abs(index - 3),
            );
            return (
              <g key={number}>
                {end && (
                  <circle
                    cx={x}
                    cy={y}
                    r={Math.min(height * 0.33, width / 15, 28)}
                    fill="#0002"
                    stroke={BRASS}
                    strokeWidth={2}
                  />
                )}
                <Lettering at={[x, y]} size={Math.min(height * 0.36, width / 13, 33)} fill={BRASS}>
                  {number}
                </Lettering>
              </g>
            );
          })}
          <Lettering at={at(0.5, 0.74)} size={Math.min(height * 0.28, width / 15)} spacing={width / 60}>
            FIELD
          </Lettering>
        </>
      );
    case "number": {
      const text = NUMBER_WORDS[print.number]?.toUpperCase() ?? String(print.number);
      const terms = width < 90 ? odds : `Pays ${odds}`;
      const roomy = height > 52;
      const aside = covered && height <= 80;
      return (
        <>
          <Lettering
            at={at(aside ? 0.34 : 0.5, height > 80 ? 0.3 : roomy && !covered ? 0.4 : 0.5)}
            size={Math.min(
              fit(aside ? `${text}__` : text, 54),
              height * (height > 100 || height <= 80 ? (roomy ? 0.58 : 0.8) : 0.45),
            )}
            fill={BRASS}
          >
            {text}
          </Lettering>
          {roomy && !covered && (
            <Lettering at={at(0.5, 1 - 11 / height)} size={fit(terms, 12)}>
              {terms}
            </Lettering>
          )}
        </>
      );
    }
    case "big":
      return (
        <Lettering at={at()} size={Math.min(40, height * 0.6)} fill={RED}>
          <tspan fontSize="0.45em" fill={IVORY}>
            BIG{" "}
          </tspan>
          {print.number}
        </Lettering>
      );
    case "minor":
    case "behind":
      if (covered && width < 100) return null;
      return (
        <Lettering at={at()} size={fit(print.text, 13)} fill="#d5e3d0" spacing={0.5}>
          {print.text.toUpperCase()}
        </Lettering>
      );
    case "word": {
      const lines = print.text.toUpperCase().split("\n");
      const size = Math.min(...lines.map((line) => fit(line, width > 400 ? 22 : 17)));
      return lines.map((line, index) => (
        <Lettering
          key={line}
          at={at(0.5, 0.5 + ((index - (lines.length - 1) / 2) * size * 1.3) / height)}
          size={size}
          fill={print.hot ? RED : IVORY}
          spacing={width > 300 ? 3 : 0}
        >
          {line}
          {print.hot && width > 150 && (
            <tspan fill={IVORY} fontSize={13} letterSpacing={0} dx={12}>
              {odds}
            </tspan>
          )}
        </Lettering>
      ));
    }
    case "dice": {
      const side = width > 120;
      const size = side ? 31 : 25;
      const [x, y] = side ? at(0.31) : at(0.5, 0.36);
      return (
        <>
          <DieShape face={print.dice[0]} x={x - size * 0.57} y={y} size={size} outlined />
          <DieShape face={print.dice[1]} x={x + size * 0.57} y={y} size={size} outlined />
          {side && !covered && (
            <Lettering at={at(0.76, 0.34)} size={11} spacing={1}>
              {betId.replace("-", " ").toUpperCase()}
            </Lettering>
          )}
          {!covered && (
            <Lettering at={side ? at(0.76, 0.66) : at(0.5, 0.79)} size={side ? 16 : 13} fill={BRASS}>
              {odds}
            </Lettering>
          )}
        </>
      );
    }
    case "hop":
      return (
        <Lettering at={at()} size={14} fill={print.dice[0] === print.dice[1] ? BRASS : IVORY}>
          {print.dice.join("·")}
        </Lettering>
      );
    case "bonus":
      return (
        <>
          <Lettering at={at(covered ? 0.38 : 0.5, 0.28)} size={17}>
            {print.text.toUpperCase()}
          </Lettering>
          <Marks at={at(0.5, 0.7)} numbers={print.numbers} marked={marked} />
        </>
      );
    case "fire":
      return (
        <>
          <Lettering at={at(0.2)} size={19} fill={RED} spacing={2}>
            FIRE BET
          </Lettering>
          <Marks at={at(0.62)} numbers={FIRE} marked={marked} />
        </>
      );
  }
}

/** Returns where cheques go on a spot, which is beside its lettering if there is space. */
export function stackPoint({ box, print }: Spot): Point {
  const fromRight = (distance: number, down?: number): Point => within(box, 1 - distance / box.width, down);
  switch (print.style) {
    case "line":
    case "come":
      return within(box, box.width > 400 ? 0.14 : 0.09);
    case "field":
      return within(box, 0.27, box.height > 100 ? 0.77 : box.height > 60 ? 0.7 : 0.55);
    case "number":
      return box.height > 80 ? within(box, 0.5, 0.68) : fromRight(21);
    case "minor":
      return box.width < 100 ? within(box) : fromRight(17);
    case "behind":
      return fromRight(30);
    case "bonus":
      return fromRight(17, 0.22);
    case "dice":
      return box.width > 120 ? within(box, 0.76) : within(box, 0.5, 0.62);
    case "big":
      return box.width > 100 ? within(box, 0.3) : within(box);
    case "fire":
      return fromRight(26);
    case "word":
      return box.height > 100 ? within(box, 0.5, 0.82) : fromRight(box.width > 200 ? 36 : 18);
    default:
      return within(box);
  }
}
