import { type GameEvent, visibleEvents } from "@boxman/engine";
import { diffFrames } from "./diff.ts";
import type { Frame } from "./protocol.ts";

/** Is given the JSON of each `RoomUpdate`. */
export type Listener = (update: string) => void;

/** Those who watch one table from this process. All who watch from one seat share its frame and its patches. */
export class Audience {
  private readonly frameFor: (seat: number | undefined) => Frame;
  private readonly seats = new Map<number | undefined, { frame: Frame; readonly listeners: Set<Listener> }>();

  constructor(frameFor: (seat: number | undefined) => Frame) {
    this.frameFor = frameFor;
  }

  get empty(): boolean {
    return this.seats.size === 0;
  }

  get players(): string[] {
    return [...this.seats.values()].flatMap(({ frame }) => frame.player ?? []);
  }

  add(seat: number | undefined, listener: Listener): void {
    const watching = this.seats.get(seat) ?? { frame: this.frameFor(seat), listeners: new Set<Listener>() };
    this.seats.set(seat, watching);
    watching.listeners.add(listener);
    listener(JSON.stringify({ frame: watching.frame }));
  }

  remove(seat: number | undefined, listener: Listener): void {
    const listeners = this.seats.get(seat)?.listeners;
    if (listeners?.delete(listener) && listeners.size === 0) this.seats.delete(seat);
  }

  /** Sends each seat what has changed for it. */
  show(events: readonly GameEvent[]): void {
    const shared = events.every(({ to }) => to === undefined) && JSON.stringify(events);
    for (const [seat, watching] of this.seats) {
      const before = watching.frame;
      watching.frame = this.frameFor(seat);
      const patch = diffFrames(before, watching.frame);
      if (!patch) continue;
      const seen = shared || JSON.stringify(visibleEvents(events, before.player ?? undefined));
      const update = `{"patch":${patch},"events":${seen}}`;
      for (const listener of watching.listeners) listener(update);
    }
  }
}
