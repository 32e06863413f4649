import type { GameEvent } from "@boxman/engine";
import { outlineDiffer } from "./diff.ts";
import type { Outline } from "./protocol.ts";

/** Is given the JSON of each `RoomUpdate`. */
export type Listener = (update: string) => void;

/** Those who watch one table from this process. All who watch from one seat share its outline and its patches. */
export class Audience {
  private readonly outlineFor: (seat: number | undefined) => Outline;
  private readonly seats = new Map<number | undefined, { outline: Outline; readonly listeners: Set<Listener> }>();

  constructor(outlineFor: (seat: number | undefined) => Outline) {
    this.outlineFor = outlineFor;
  }

  get empty(): boolean {
    return this.seats.size === 0;
  }

  get players(): string[] {
    return [...this.seats.values()].flatMap(({ outline }) => outline.player ?? []);
  }

  add(seat: number | undefined, listener: Listener): void {
    const watching = this.seats.get(seat) ?? { outline: this.outlineFor(seat), listeners: new Set<Listener>() };
    this.seats.set(seat, watching);
    watching.listeners.add(listener);
    listener(JSON.stringify({ outline: watching.outline }));
  }

  remove(seat: number | undefined, listener: Listener): void {
    const listeners = this.seats.get(seat)?.listeners;
    if (listeners?.delete(listener) && listeners.size === 0) this.seats.delete(seat);
  }

  /** Sends each seat what has changed for it. */
  show(events: readonly GameEvent[], eventsFor: (player?: string) => GameEvent[]): void {
    const shared = events.every(({ to }) => to === undefined) && JSON.stringify(eventsFor());
    const diffOutlines = outlineDiffer();
    for (const [seat, watching] of this.seats) {
      const before = watching.outline;
      watching.outline = this.outlineFor(seat);
      const patch = diffOutlines(before, watching.outline);
      if (!patch) continue;
      const seen = shared || JSON.stringify(eventsFor(before.player ?? undefined));
      const update = `{"patch":${patch},"events":${seen}}`;
      for (const listener of watching.listeners) listener(update);
    }
  }
}
