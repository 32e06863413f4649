import { isRecord } from "@boxman/engine";
import { getErrorShape, getTRPCErrorFromUnknown } from "@trpc/server";
import type { Encoder } from "@trpc/server/adapters/ws";
import type { Services } from "../context.ts";
import { MAX_CALLS_PER_BATCH } from "../limits.ts";
import { actSchema } from "../rooms/protocol.ts";
import { appRouter } from "../router.ts";
import { noteFailedCall } from "./api.ts";

const ACT = "rooms.act";
const WATCH = "rooms.watch";

/**
 * The short way through one socket for a move and the updates that it causes, in tRPC's own wire format. tRPC's
 * dispatch and its subscription loop would cost as much as all the rest of a move. It sees every other call.
 */
export class PlayLane implements Encoder {
  private readonly services: Services;
  private readonly address: string;
  private readonly send: (text: string) => void;
  private readonly subscriptionIds = new WeakMap<object, unknown>();

  constructor(services: Services, address: string, send: (text: string) => void) {
    this.services = services;
    this.address = address;
    this.send = send;
  }

  encode(message: unknown): string {
    return JSON.stringify(message);
  }

  /** Takes the moves out of a message, and gives tRPC the rest. */
  decode(data: string | ArrayBuffer | Uint8Array): unknown {
    const message: unknown = JSON.parse(typeof data === "string" ? data : new TextDecoder().decode(data));
    if (!Array.isArray(message)) return this.take(message) ? [] : message;
    return message.length > MAX_CALLS_PER_BATCH ? message : message.filter((call) => !this.take(call));
  }

  feed(input: unknown): (json: string) => void {
    const start = `{"id":${JSON.stringify(this.subscriptionIds.get(input as object))},"result":{"type":"data","data":`;
    return (json) => this.send(`${start}${json}}}`);
  }

  private take(call: unknown): boolean {
    if (!isRecord(call) || !isRecord(call.params)) return false;
    const { id, method, params } = call;
    if (params.path === WATCH && isRecord(params.input)) {
      this.subscriptionIds.set(params.input, id);
      // tRPC would copy the input to add this, and a watcher always starts from a whole frame.
      Object.assign(params, { lastEventId: undefined });
    }
    if (method !== "mutation" || params.path !== ACT || typeof id !== "number") return false;
    void this.act(id, params.input);
    return true;
  }

  private async act(id: number, input: unknown): Promise<void> {
    const { rates, rooms } = this.services;
    try {
      rates.countRequest(this.address);
      const { seq } = await rooms.act(actSchema.parse(input));
      this.send(`{"id":${id},"result":{"type":"data","data":{"seq":${seq}}}}`);
    } catch (cause) {
      const error = getTRPCErrorFromUnknown(cause);
      noteFailedCall(this.services, error, ACT);
      const shape = getErrorShape({
        config: appRouter._def._config,
        error,
        type: "mutation",
        path: ACT,
        input,
        ctx: undefined,
      });
      this.send(JSON.stringify({ id, error: shape }));
    }
  }
}
