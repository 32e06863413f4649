import type { ChoiceView, GameEvent, PlayerView, SeatView, TraceStep } from "@boxman/engine";
import type { ComponentType, ReactNode } from "react";
import type { News } from "./engine-news.ts";
import type { Switches } from "./preferences.ts";
import type { SoundName } from "./sound.ts";

/** Describes a table as one player sees it after an action, with the events that the action caused. */
export interface Frame<V = unknown> extends PlayerView<V> {
  readonly seq: number;
  readonly events: readonly GameEvent[];
  /**
   * These are the last few hundred events, including `events`. Screens should read these, because a render can skip a
   * frame.
   */
  readonly recent: readonly GameEvent[];
}

/** Names the copy that jumps during a beat, and the note that appears on it. */
export interface Fired extends Pick<TraceStep, "uid" | "product"> {
  readonly note: string;
  readonly order: number;
}

/** A beat is one step of an animation. The previous frame stays on screen until the last beat is over. */
export interface Beat<Scene = unknown> {
  readonly ms: number;
  readonly sound?: SoundName;
  readonly fired?: Fired;
  /** This is true if the beat follows from the answer to a choice, whose dialog must not hide it. */
  readonly answered?: boolean;
  /** The game's own screen draws this during the beat. */
  readonly scene?: Scene;
}

/** Describes the change from one frame to the next, as `player` sees it. */
export interface Change<V> {
  readonly before: V;
  readonly view: V;
  readonly events: readonly GameEvent[];
  readonly player: string | null;
  /** Returns the name of a product, a boss or a house rule. */
  nameOf(id: string): string;
}

/** Describes one card of a game's "How to play" dialog. */
export interface Lesson {
  readonly icon: string;
  readonly title: string;
  readonly text: string;
}

/** Holds advice that helps a newcomer to answer a choice. */
export interface ChoiceHint {
  readonly text: string;
  /** This replaces the word "Cancel" when cancelling gives something up. */
  readonly decline?: string;
}

export interface PersonView extends SeatView {
  /** A game that plays on without an absent player sets this while it does so. */
  readonly away?: boolean;
}

/** Each game's folder exports one of these as `screen`. */
export interface GameScreen<V = unknown, Scene = unknown> {
  /** This component draws the game. It reads the table with `useTable`. */
  readonly Table: ComponentType;
  /** This maps each keyboard shortcut to its description in the menu. */
  readonly keys?: Readonly<Record<string, string>>;
  /** This maps each preference that only this game has to its label in the menu. */
  readonly switches?: Switches;
  readonly guide: readonly Lesson[];
  hint?(choice: ChoiceView): ChoiceHint | undefined;
  /** For a kind of target, this draws the options of a choice in place of a plain button for each. */
  readonly targets?: Readonly<Record<string, (props: Pick<ChoiceView, "options">) => ReactNode>>;
  /** Says whether `Table` shows the controls for the open choice itself, so that no dialog is needed. */
  showsChoice?(view: V): boolean;
  seats(view: V): readonly PersonView[];
  /** Returns the animation of a change. A beat of 0 ms only plays its sound. */
  beats(change: Change<V>): Beat<Scene>[];
  /** Returns what a screen reader says about a change, apart from the events that all games share. */
  announce(change: Change<V>): string[];
  /** Returns what a player must not miss about a change, even with animation off. `announce` leaves it out. */
  news(change: Change<V>): News[];
}

const FOLD_MS = 1600;
const STEP_MS = 420;

/** Makes a beat for each copy that acts in turn. Many get shorter beats, so that the whole takes at most `FOLD_MS`. */
export function foldBeats<Step extends Pick<Fired, "uid" | "product">, Scene>(
  steps: readonly Step[],
  show: (step: Step) => { readonly note: string; readonly scene?: Scene },
): Beat<Scene>[] {
  const ms = Math.min(STEP_MS, FOLD_MS / steps.length);
  return steps.map((step, order) => {
    const { note, scene } = show(step);
    return { ms, sound: "fire", fired: { uid: step.uid, product: step.product, note, order }, scene };
  });
}
