// The page imports this too, so that it shows the very frames that the API gives.
import type { TableReader } from "@boxman/engine";
import type { Frame, StateFrame } from "./protocol.ts";

export function frameOf(reader: TableReader, stateFrame: StateFrame): Frame {
  const { seq, player, removed, room } = stateFrame;
  const shown = reader.show(stateFrame, player ?? undefined);
  return { seq, ...shown, ...(room.closed && { moves: [], choice: null, over: true }), player, removed, room };
}
