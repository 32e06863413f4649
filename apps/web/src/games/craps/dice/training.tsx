import { passesGate, type SkillGate, type SkillInput } from "@boxman/craps";
import { Crosshair } from "lucide-react";
import type { ReactNode } from "react";
import { ToolButton } from "#table/pieces/tool-button.tsx";
import { findMove, moveAttributes } from "#table/play/moves.ts";
import { recall, remember } from "#table/room/tab-storage.ts";
import { Button } from "#ui/button.tsx";
import { Popover } from "#ui/popover.tsx";
import { Store, useStore } from "#ui/store.ts";
import { useTurn } from "../bets/turn.ts";
import { useCraps } from "../use-craps.ts";

const GATES: Readonly<Record<SkillGate, string>> = { power: "Power", angle: "Angle", hold: "Hold" };

/** Holds the throw that is being made, or else the last one. It is stored for the tab, to outlast a reload. */
export const aim = new Store<SkillInput>(recall("aim") ?? { power: 0.5, angle: 0.5, hold: 0.5 });
aim.subscribe(() => remember("aim", aim.get()));

function percent(share: number): string {
  return `${Math.round(100 * share)}%`;
}

export function Verdict({ passed }: { readonly passed: boolean }): ReactNode {
  return (
    <b role="img" aria-label={passed ? "passed" : "missed"} className={passed ? "text-good" : "text-bad"}>
      {passed ? "✓" : "✗"}
    </b>
  );
}

/** Shows a gauge for each part of a throw, and highlights the ranges that the equipped skill chips reward. */
export function Gauges(): ReactNode {
  const input = useStore(aim);
  const { skills } = useCraps().view;
  return (Object.keys(GATES) as SkillGate[]).map((gate) => (
    <label key={gate} className="grid grid-cols-[3rem_1fr_2.5rem] items-center gap-2 text-sm">
      {GATES[gate]}
      <span className="well relative h-6 overflow-hidden outline-accent has-focus-visible:outline-2">
        {skills.map(({ product, windows }) =>
          windows
            .filter((window) => window.gate === gate)
            .map(({ min, max }) => (
              <span
                key={product}
                className="absolute inset-y-0 bg-good/45"
                style={{ left: percent(min), width: percent(max - min) }}
              />
            )),
        )}
        <span
          className="absolute inset-y-0 w-1 -translate-x-1/2 rounded bg-brass"
          style={{ left: percent(input[gate]) }}
        />
        <input
          type="range"
          max={1}
          step={0.01}
          value={input[gate]}
          aria-valuetext={percent(input[gate])}
          className="absolute inset-0 size-full cursor-pointer opacity-0"
          onChange={(event) => aim.set({ ...input, [gate]: event.target.valueAsNumber })}
        />
      </span>
      <span aria-hidden className="text-right">
        {percent(input[gate])}
      </span>
    </label>
  ));
}

/** Shows how the throw on the gauges does against each skill chip, and lets the player throw without dragging. */
export function Training(): ReactNode {
  const { view, moves } = useCraps();
  const { play, prepared } = useTurn();
  const input = useStore(aim);
  const roll = prepared(findMove(moves, "ROLL"));
  const trigger = <ToolButton icon={<Crosshair />}>Training</ToolButton>;
  return (
    <Popover label="Training" side="top" trigger={trigger}>
      <div className="grid w-80 gap-2">
        <h2 className="font-display text-xl">Training</h2>
        <p className="text-muted text-sm">
          Drag the dice and let go. How far is your power, which way is your angle, and how long you held them is your
          hold.
        </p>
        <Gauges />
        {view.skills.length === 0 && (
          <p className="text-muted text-sm">No skill chip is equipped, so every throw is as good as any other.</p>
        )}
        {view.skills.map(({ product, name, windows }) => (
          <section key={product} aria-label={name} className="well px-3 py-2 text-sm">
            <h3 className="flex justify-between font-display text-base">
              {name} <Verdict passed={windows.every((window) => passesGate(window, input))} />
            </h3>
            {windows.map(({ gate, min, max }) => (
              <p key={gate} className="flex justify-between text-muted">
                {GATES[gate]} {percent(min)} to {percent(max)}{" "}
                <Verdict passed={passesGate({ gate, min, max }, input)} />
              </p>
            ))}
          </section>
        ))}
        {roll && (
          <Button {...moveAttributes(roll)} variant="primary" onClick={() => play(roll, { skillInput: aim.get() })}>
            Throw like this
          </Button>
        )}
      </div>
    </Popover>
  );
}
