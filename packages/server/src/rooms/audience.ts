import type { GameEvent } from "@boxman/engine";
import { diff, type Patch } from "./json-patch.ts";
import type { Frame, StateFrame } from "./protocol.ts";

/** One subscription to a table. */
export interface Watcher<F extends Frame | StateFrame = Frame | StateFrame> {
  readonly seat: number | undefined;
  /** Whether it has asked the server to pace the table for as long as it watches. */
  readonly paced: boolean;
  /** Turns what its seat may know into the kind of frame that it asked for. */
  frameFrom(known: StateFrame): F;
  send(update: { readonly frame: F } | { readonly patch: Patch; readonly events: readonly GameEvent[] }): void;
}

/** Returns what a seat may know of a table at one moment. All seats' frames share the parts that are public. */
export type FrameForSeat = (seat: number | undefined) => StateFrame;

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

  add(watcher: Watcher, frameFor: FrameForSeat): void {
    const frame = watcher.frameFrom(frameFor(watcher.seat));
    this.frames.set(watcher, frame);
    watcher.send({ frame });
  }

  remove(watcher: Watcher): void {
    this.frames.delete(watcher);
  }

  /** Sends each watcher what has changed for them, with the events that they may see. */
  show(frameFor: FrameForSeat, eventsFor: (player: string | undefined) => readonly GameEvent[]): void {
    const diffFrames = sharingDiff();
    for (const [watcher, before] of this.frames) {
      const frame = watcher.frameFrom(frameFor(watcher.seat));
      this.frames.set(watcher, frame);
      const patch = diffFrames(before, frame);
      if (patch.length > 0) watcher.send({ patch, events: eventsFor(before.player ?? undefined) });
    }
  }
}

/** Returns a `diff` for frames that works out the patch of a field only once for all the watchers who share it. */
function sharingDiff(): <F extends object>(before: F, after: F) => Patch {
  const latest = new Map<string, { readonly was: unknown; readonly now: unknown; readonly patch: Patch }>();
  return (before, after) => {
    const patch: Patch = [];
    for (const field in after) {
      const [was, now] = [before[field], after[field]];
      let known = latest.get(field);
      if (!known || known.was !== was || known.now !== now) {
        known = { was, now, patch: diff(was, now, `/${field}`) };
        latest.set(field, known);
      }
      for (const operation of known.patch) patch.push(operation);
    }
    return patch;
  };
}
