import type { ChoiceView, GameEvent, PlayerView, SeatView, TraceStep } from "@boxman/engine";
import type { ComponentType } from "react";
import type { SoundName } from "./sound.ts";

/** A table as one player saw it after an action, with what that action caused. */
export interface Frame<V = unknown> extends PlayerView<V> {
  readonly seq: number;
  readonly events: readonly GameEvent[];
  /** The last few hundred events, these included. A render can skip a frame, so a screen should read these. */
  readonly recent: readonly GameEvent[];
}

/** One moment of an animation. The frame before it stays on screen until its last beat is over. */
export interface Beat<Scene = unknown> {
  readonly ms: number;
  readonly sound?: SoundName;
  /** The product that jumps, and what is written over it. */
  readonly fired?: { readonly uid: number; readonly note: string; readonly order: number };
  /** Whatever the game's own screen draws during this beat. */
  readonly scene?: Scene;
}

/** A change from one frame to the next, as `player` sees it. */
export interface Change<V> {
  readonly before: V;
  readonly view: V;
  readonly events: readonly GameEvent[];
  readonly player: string | null;
}

/** One card of a game's "How to play". */
export interface Lesson {
  readonly icon: string;
  readonly title: string;
  readonly text: string;
}

/** What a newcomer should know to answer a choice. */
export interface ChoiceHint {
  readonly text: string;
  /** The id of the option that is easiest to play. */
  readonly suggested?: string | undefined;
  /** What cancelling is called, where it gives something up. */
  readonly decline?: string;
}

/** What each game's folder exports as `screen`. */
export interface GameScreen<V = unknown, Scene = unknown> {
  /** Reads the table with `useTable`. */
  readonly Table: ComponentType;
  /** What each of its shortcuts does, for the menu. */
  readonly keys?: Readonly<Record<string, string>>;
  readonly guide: readonly Lesson[];
  hint?(choice: ChoiceView): ChoiceHint | undefined;
  /** Whether `Table` has the controls for the open choice, so that it needs no dialog. */
  showsChoice?(view: V): boolean;
  seats(view: V): readonly SeatView[];
  /** How a change plays out. A beat of 0 ms only makes its sound. */
  beats(change: Change<V>): Beat<Scene>[];
  /** What a screen reader is told of a change, beside what the engine's own events say. */
  announce(change: Change<V>): string[];
}

const FOLD_MS = 1600;
const STEP_MS = 420;

/** A beat for each step of a trace, quicker the more there are, so that a long fold takes no longer than a short one. */
export function foldBeats<Value, Scene>(
  steps: readonly TraceStep<Value>[],
  show: (step: TraceStep<Value>) => { readonly note: string; readonly scene?: Scene },
): Beat<Scene>[] {
  const ms = Math.min(STEP_MS, FOLD_MS / steps.length);
  return steps.map((step, order) => {
    const { note, scene } = show(step);
    return { ms, sound: "fire", fired: { uid: step.uid, note, order }, scene };
  });
}
