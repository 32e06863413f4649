import type { Duplex } from "node:stream";
import { WebSocket } from "ws";
import { MAX_UNSENT_BYTES } from "../limits.ts";

/** A socket that sends all of one turn's messages in one write, and gives up on a client that does not read them. */
export class BatchingSocket extends WebSocket {
  wire: Duplex | undefined;
  answeredPing = true;

  override send(data: string): void {
    const { wire } = this;
    if (this.readyState !== WebSocket.OPEN) return;
    if (this.bufferedAmount > MAX_UNSENT_BYTES) {
      this.emit("slow");
      this.terminate();
      return;
    }
    if (wire && !wire.writableCorked) {
      wire.cork();
      // A tick that is queued from a promise runs once all the promises of this turn have.
      process.nextTick(uncork, wire);
    }
    super.send(data);
  }
}

function uncork(wire: Duplex): void {
  wire.uncork();
}
