import clsx from "clsx";
import type { CSSProperties, ReactNode } from "react";
import styles from "./cube.module.css";
import { Die } from "./die.tsx";

/** For each face, this gives the rotations about x and y that bring it to the front. Opposite faces add up to seven. */
const TURNS = [
  [0, 0],
  [90, 0],
  [0, 90],
  [0, -90],
  [-90, 0],
  [0, 180],
] as const;

interface CubeProps {
  readonly face: number;
  /** These are the numbers on the die's six sides. */
  readonly sides?: readonly number[];
  /** The second die of a pair follows a different path from the first. */
  readonly second?: boolean;
  readonly motion?: "thrown" | "shaken" | undefined;
}

/** Draws a three-dimensional die, one em wide, that comes to rest showing `face`. */
export function Cube({ face, sides = [1, 2, 3, 4, 5, 6], second, motion }: CubeProps): ReactNode {
  // A chip can bend a roll to a number that an edited die lacks, which then takes its usual side.
  const front = sides.includes(face) ? sides.indexOf(face) : face - 1;
  const [x, y] = TURNS[front] ?? TURNS[0];
  return (
    <span className={clsx(styles.die, second && styles.second, motion && styles[motion])}>
      <span className={styles.cube} style={{ "--x": `${-x}deg`, "--y": `${-y}deg` } as CSSProperties}>
        {TURNS.map(([aboutX, aboutY], index) => (
          <span
            key={`${aboutX} ${aboutY}`}
            className={styles.face}
            style={{ transform: `rotateX(${aboutX}deg) rotateY(${aboutY}deg) translateZ(0.5em)` }}
          >
            <Die face={index === front ? face : (sides[index] as number)} />
          </span>
        ))}
      </span>
    </span>
  );
}
