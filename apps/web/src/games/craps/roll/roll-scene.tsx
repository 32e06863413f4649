import clsx from "clsx";
import type { ReactNode } from "react";
import { CountUp } from "#table/pieces/count-up.tsx";
import { Cube } from "../dice/cube.tsx";
import { FaceRows } from "../dice/faces.tsx";
import { useCraps } from "../use-craps.ts";

/** Draws the dice and the payout over the felt while a roll is being animated. */
export function RollScene(): ReactNode {
  const { beat, view } = useCraps();
  const scene = beat?.scene;
  if (!scene) return null;
  return (
    <div
      aria-hidden
      className="absolute inset-0 z-10 grid animate-fade place-content-center justify-items-center overflow-hidden rounded-[18px] bg-radial from-black/90 via-black/65 to-black/35 wide:rounded-[44px]"
    >
      {"banner" in scene ? (
        <div key={scene.banner}>
          <p
            className={clsx(
              "pop sign -rotate-2 text-center text-5xl wide:text-8xl",
              scene.bad ? "text-bad" : "text-brass",
            )}
          >
            {scene.banner}
          </p>
          <p className="pop sign mt-3 px-4 text-center text-xl wide:text-3xl">{scene.detail}</p>
          {scene.faces && (
            <FaceRows
              faces={scene.faces}
              against={view.faces}
              className="pop mx-auto mt-5 w-72 gap-2 wide:w-110 wide:gap-3"
            />
          )}
        </div>
      ) : (
        <>
          <p className="sign h-14 text-4xl wide:h-20 wide:text-6xl">
            {scene.call !== undefined && (
              <span className="pop block">{scene.call || scene.dice[0] + scene.dice[1]}</span>
            )}
          </p>
          <div key={view.rolls} className="flex gap-[0.45em] text-[4.25rem] wide:text-[5.5rem]">
            <Cube face={scene.dice[0]} sides={view.faces[0]} motion="thrown" />
            <Cube face={scene.dice[1]} sides={view.faces[1]} motion="thrown" second />
          </div>
          <p className="sign mt-6 h-16 text-6xl wide:h-24 wide:text-8xl">
            {scene.tally !== undefined && (
              <span className={clsx("pop block", scene.tally < 0 ? "text-bad" : "text-brass")}>
                {scene.tally < 0 ? "−" : "+"}
                <CountUp value={Math.abs(scene.tally)} shortFrom={1e9} />
              </span>
            )}
          </p>
        </>
      )}
    </div>
  );
}
