import type { GameEvent } from "@boxman/engine";
import { diff, type Patch } from "./json-patch.ts";
import type { Frame, StateFrame } from "./protocol.ts";

/** One subscription to a table. */
export interface Watcher<F extends Frame | StateFrame = Frame | StateFrame> {
  /** Makes the frame that this watcher should have now. */
  look(): F;
  /** Whether it has asked the server to pace the table for as long as it watches. */
  readonly paced: boolean;
  send(update: { readonly frame: F } | { readonly patch: Patch; readonly events: readonly GameEvent[] }): void;
}

/** Those who watch one table from this process, with the last frame that each of them was sent. */
export class Audience {
  private readonly frames = new Map<Watcher, Frame | StateFrame>();

  get empty(): boolean {
    return this.frames.size === 0;
  }

  get players(): string[] {
    return [...new Set([...this.frames.values()].flatMap(({ player }) => player ?? []))];
  }

  get paced(): boolean {
    for (const [{ paced }, { player }] of this.frames) if (paced && player !== null) return true;
    return false;
  }

  add(watcher: Watcher): void {
    const frame = watcher.look();
    this.frames.set(watcher, frame);
    watcher.send({ frame });
  }

  remove(watcher: Watcher): void {
    this.frames.delete(watcher);
  }

  /** Sends each watcher what has changed for them, with the events that they may see. */
  show(eventsFor: (player: string | undefined) => readonly GameEvent[]): void {
    for (const [watcher, before] of this.frames) {
      const frame = watcher.look();
      this.frames.set(watcher, frame);
      const patch = diff(before, frame);
      if (patch.length > 0) watcher.send({ patch, events: eventsFor(before.player ?? undefined) });
    }
  }
}
