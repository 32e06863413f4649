// Imported by the browser.
import { fillIn, type Move } from "@boxman/engine";
import { applyPatch } from "./patch.ts";
import type { Frame, Outline, RoomUpdate } from "./protocol.ts";

export function frameOf<V>(
  outline: Outline<V>,
  moves: readonly Move[] = fillIn(outline.moves, outline.player ?? ""),
): Frame<V> {
  return { ...outline, moves };
}

/** Turns what `rooms.watch` sends into frames. A part that an update leaves alone stays the same object. */
export class Follower<V = unknown> {
  private last: { readonly outline: Outline<V>; readonly frame: Frame<V> } | undefined;

  take(update: RoomUpdate<V>): Frame<V> {
    const { last } = this;
    const outline = "outline" in update ? update.outline : applyPatch(last?.outline as Outline<V>, update.patch);
    const frame = frameOf(outline, outline.moves === last?.outline.moves ? last.frame.moves : undefined);
    this.last = { outline, frame };
    return frame;
  }
}
