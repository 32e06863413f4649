import type { Move } from "@boxman/engine";
import clsx from "clsx";
import { type PointerEvent, type ReactNode, useEffect, useState } from "react";
import { toast } from "#ui/toast.tsx";
import { useTurn } from "../bets/turn.ts";
import { useCraps } from "../use-craps.ts";
import { Cube } from "./cube.tsx";
import { readThrow } from "./gesture.ts";
import { aim, Gauges } from "./training.tsx";

/** A drag of fewer pixels than this puts the dice back down instead of throwing them. */
const LEAST_THROW = 10;
const GAUGE_MS = 40;

interface Grip {
  readonly x: number;
  readonly y: number;
  readonly since: number;
  readonly right: number;
  readonly up: number;
}

function read({ right, up, since }: Grip): ReturnType<typeof readThrow> {
  return readThrow(right, up, performance.now() - since);
}

/**
 * Shows the dice for the shooter to drag and throw. The Roll button and the Training panel also roll, without a drag.
 */
export function ThrowPad({ roll }: { readonly roll: Move | undefined }): ReactNode {
  const { view, beat } = useCraps();
  const { play } = useTurn();
  const [grip, setGrip] = useState<Grip | null>(null);
  useEffect(() => {
    if (!grip) return;
    aim.set(read(grip));
    const ticking = setInterval(() => aim.set(read(grip)), GAUGE_MS);
    return () => clearInterval(ticking);
  }, [grip]);
  const [first, second] = view.history.at(-1) ?? [view.faces[0][4] as number, view.faces[1][1] as number];
  const pickUp = ({ currentTarget, pointerId, clientX: x, clientY: y }: PointerEvent): void => {
    if (!roll?.enabled) return void play(roll);
    currentTarget.setPointerCapture(pointerId);
    setGrip({ x, y, since: performance.now(), right: 0, up: 0 });
  };
  const letGo = (): void => {
    setGrip(null);
    if (!grip) return;
    if (Math.hypot(grip.right, grip.up) < LEAST_THROW) {
      toast("Drag the dice onto the felt and let go, or press Roll.");
      return;
    }
    aim.set(read(grip));
    play(roll, { skillInput: aim.get() });
  };
  const motion = grip ? "shaken" : undefined;
  return (
    <div className="relative">
      <div
        aria-hidden
        data-dice
        className={clsx(
          "well grid h-14 w-22 touch-none place-items-center bg-felt-deep low:h-11 low:w-20 xl:w-28",
          roll?.enabled && (grip ? "cursor-grabbing" : "cursor-grab"),
        )}
        onPointerDown={pickUp}
        onPointerMove={({ clientX, clientY }) =>
          grip && setGrip({ ...grip, right: clientX - grip.x, up: grip.y - clientY })
        }
        onPointerUp={letGo}
        onPointerCancel={() => setGrip(null)}
      >
        <div
          className={clsx("z-40 flex gap-2.5 text-[1.6rem] xl:gap-4 xl:text-[2rem]", beat?.scene && "invisible")}
          style={grip ? { translate: `${grip.right}px ${-grip.up}px`, scale: 1.35 } : undefined}
        >
          <Cube face={first} sides={view.faces[0]} motion={motion} />
          <Cube face={second} sides={view.faces[1]} motion={motion} second />
        </div>
      </div>
      {grip && (
        <div inert className="plate fixed top-1/4 left-1/2 z-30 grid w-80 -translate-x-1/2 animate-fade gap-2 p-3">
          <Gauges />
        </div>
      )}
    </div>
  );
}
