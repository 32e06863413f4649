import { type IncomingMessage, STATUS_CODES } from "node:http";
import type { Duplex } from "node:stream";
import { BoxmanError, isRecord } from "@boxman/engine";
import { getWSConnectionHandler } from "@trpc/server/adapters/ws";
import { WebSocketServer } from "ws";
import type { CallSocket, Context, Services } from "../context.ts";
import { MAX_CALLS_PER_BATCH, MAX_MESSAGE_BYTES, MAX_SUBSCRIPTIONS_PER_SOCKET } from "../limits.ts";
import { refusalFor } from "../refusals.ts";
import { type AppRouter, appRouter } from "../router.ts";
import { noteFailedCall } from "./api.ts";
import { BatchingSocket } from "./batching-socket.ts";

export const SOCKET_PATH = "/api/ws";

const PING_MS = 15_000;
const GOING_AWAY = 1001;

/** tRPC over WebSocket. */
export class Sockets {
  private readonly services: Services;
  private readonly server = new WebSocketServer({
    noServer: true,
    maxPayload: MAX_MESSAGE_BYTES,
    WebSocket: BatchingSocket,
  });
  private readonly perAddress = new Map<string, number>();
  private readonly pinger = setInterval(() => this.ping(), PING_MS);

  constructor(services: Services) {
    this.services = services;
    services.metrics.gauge("boxman_sockets", "Open WebSockets.", () => this.server.clients.size);
  }

  upgrade(request: IncomingMessage, wire: Duplex, head: Buffer): void {
    const { site, rates, settings } = this.services;
    const address = site.addressOf(request);
    try {
      site.checkOrigin(request);
      rates.countRequest(address);
      if ((this.perAddress.get(address) ?? 0) >= settings.limits.sockets) {
        throw new BoxmanError("TOO_MANY_SOCKETS", `One address may have ${settings.limits.sockets} sockets open.`);
      }
    } catch (error) {
      const { status, code, message, retryAfter } = refusalFor(error);
      const lines = [
        `HTTP/1.1 ${status} ${STATUS_CODES[status]}`,
        "connection: close",
        "content-type: application/json",
      ];
      if (retryAfter !== undefined) lines.push(`retry-after: ${retryAfter}`);
      wire.end(`${lines.join("\r\n")}\r\n\r\n${JSON.stringify({ code, message })}`, () => wire.destroy());
      return;
    }
    this.server.handleUpgrade(request, wire, head, (client) => this.serve(client, request, wire, address));
  }

  /** Clients reconnect, to another process if there is one. */
  close(): void {
    clearInterval(this.pinger);
    this.server.close();
    for (const client of this.server.clients) client.close(GOING_AWAY);
  }

  terminate(): void {
    for (const client of this.server.clients) client.terminate();
  }

  private serve(client: BatchingSocket, request: IncomingMessage, wire: Duplex, address: string): void {
    const { services } = this;
    client.wire = wire;
    this.count(address, 1);
    client.once("close", () => this.count(address, -1));
    client.once("slow", () => services.metrics.slowClients.inc());
    client.on("pong", () => {
      client.answeredPing = true;
    });
    const subscriptions = new Set<symbol>();
    const socket: CallSocket = {
      admitSubscription() {
        if (subscriptions.size >= MAX_SUBSCRIPTIONS_PER_SOCKET) {
          throw new BoxmanError(
            "TOO_MANY_SUBSCRIPTIONS",
            `A socket may have ${MAX_SUBSCRIPTIONS_PER_SOCKET} subscriptions.`,
          );
        }
        const place = Symbol();
        subscriptions.add(place);
        return () => subscriptions.delete(place);
      },
    };
    const { headers } = request;
    const context: Context = {
      ...services,
      address,
      identify: () => services.auth.identify(headers),
      socket: () => socket,
    };
    getWSConnectionHandler<AppRouter>({
      wss: this.server,
      router: appRouter,
      createContext: () => context,
      maxBatchSize: MAX_CALLS_PER_BATCH,
      onError({ error, path }) {
        // A frame that is too long or malformed is the client's fault, and has already closed its socket.
        if (isRecord(error.cause) && String(error.cause.code).startsWith("WS_ERR_")) return;
        noteFailedCall(services, error, path);
        // Procedures count their own calls, but nothing else counts what never reaches one.
        if (error.code === "PARSE_ERROR" || error.code === "NOT_FOUND") countStray();
      },
    })(client, request);
    function countStray(): void {
      try {
        services.rates.countRequest(address);
      } catch {
        client.terminate();
      }
    }
  }

  private count(address: string, change: number): void {
    const open = (this.perAddress.get(address) ?? 0) + change;
    if (open > 0) this.perAddress.set(address, open);
    else this.perAddress.delete(address);
  }

  private ping(): void {
    for (const client of this.server.clients) {
      if (client.answeredPing) client.ping();
      else client.terminate();
      client.answeredPing = false;
    }
  }
}
