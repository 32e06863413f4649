import clsx from "clsx";
import type { CSSProperties, ReactNode } from "react";
import styles from "./cube.module.css";
import { Die } from "./die.tsx";

/** The turns about x and y that take the front of a cube to each face. Opposite faces add up to seven. */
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
  /** Which of the pair it is: no two dice fly alike. */
  readonly second?: boolean;
  readonly motion?: "thrown" | "shaken" | undefined;
}

/** A solid die, one em wide, that comes to rest on `face`. */
export function Cube({ face, second, motion }: CubeProps): ReactNode {
  const [x, y] = TURNS[face - 1] ?? TURNS[0];
  return (
    <span className={clsx(styles.die, second && styles.second, motion && styles[motion])}>
      <span className={styles.cube} style={{ "--x": `${-x}deg`, "--y": `${-y}deg` } as CSSProperties}>
        {TURNS.map(([aboutX, aboutY], index) => (
          <span
            key={`${aboutX} ${aboutY}`}
            className={styles.face}
            style={{ transform: `rotateX(${aboutX}deg) rotateY(${aboutY}deg) translateZ(0.5em)` }}
          >
            <Die face={index + 1} />
          </span>
        ))}
      </span>
    </span>
  );
}
