import { createTRPCClient, createWSClient, httpLink, type TRPCClient, wsLink } from "@trpc/client";
import { immutableJSONPatch } from "immutable-json-patch";
import { WebSocket } from "ws";
import type { AppRouter, Frame, RoomUpdate } from "../src/index.ts";

export const PASSWORD = "correct horse battery";

export type Api = TRPCClient<AppRouter>;

export interface Answer<T = Record<string, unknown>> {
  readonly status: number;
  readonly headers: Headers;
  readonly body: T;
}

type CheckAnswer = (method: string, path: string, body: unknown) => void;

export interface Sending {
  readonly body?: unknown;
  readonly token?: string;
  readonly headers?: Record<string, string>;
}

export interface Seated {
  readonly id: string;
  readonly token: string;
}

/** A table as a socket client holds it: the first frame, with every patch since. */
export interface Watching<V> {
  frame: Frame<V>;
  readonly updates: RoomUpdate<Frame<V>>[];
  stop(): void;
}

/** Returns a `Cookie` header after a response has set and deleted cookies. */
export function withCookies(header: string, response: Response): string {
  let cookies = header.split("; ").filter(Boolean);
  for (const set of response.headers.getSetCookie()) {
    const [pair = ""] = set.split(";");
    const name = pair.slice(0, pair.indexOf("=") + 1);
    cookies = [...cookies.filter((cookie) => !cookie.startsWith(name)), ...(pair === name ? [] : [pair])];
  }
  return cookies.join("; ");
}

/** Someone outside the server, with cookies of their own, who can speak REST and tRPC over HTTP or a socket. */
export class Visitor {
  url: string;
  cookie = "";
  readonly api: Api;
  private readonly sockets: { close(): Promise<void> }[] = [];
  private readonly check: CheckAnswer | undefined;

  constructor(url: string, check?: CheckAnswer) {
    this.url = url;
    this.check = check;
    this.api = createTRPCClient({
      links: [httpLink({ url: `${url}/api/trpc`, headers: () => ({ ...this.usualHeaders() }) })],
    });
  }

  async send<T = Record<string, unknown>>(
    method: string,
    path: string,
    { body, token, headers }: Sending = {},
  ): Promise<Answer<T>> {
    const response = await fetch(this.url + path, {
      method,
      redirect: "manual",
      headers: {
        "content-type": "application/json",
        origin: this.url,
        ...this.usualHeaders(),
        ...(token && { authorization: `Bearer ${token}` }),
        ...headers,
      },
      body: body === undefined || typeof body === "string" || body instanceof Uint8Array ? body : JSON.stringify(body),
    });
    this.cookie = withCookies(this.cookie, response);
    const json = response.headers.get("content-type")?.includes("json");
    const answer = await (json ? response.json() : response.text());
    if (json && response.ok) this.check?.(method, path, answer);
    return { status: response.status, headers: response.headers, body: answer as T };
  }

  /** Like `send`, for a request that must succeed. */
  async ok<T = Record<string, unknown>>(method: string, path: string, sending?: Sending): Promise<T> {
    const { status, body } = await this.send<T>(method, path, sending);
    if (status >= 300) throw new Error(`${method} ${path} gave ${status}: ${JSON.stringify(body)}`);
    return body;
  }

  /** Signs up as `name@example.com` with `PASSWORD`. */
  async signUp(name: string): Promise<this & { readonly id: string }> {
    const body = { name, email: `${name.toLowerCase()}@example.com`, password: PASSWORD };
    const { user } = await this.ok<{ user: { id: string } }>("POST", "/api/auth/sign-up/email", { body });
    return Object.assign(this, { id: user.id });
  }

  open(request: object = {}): Promise<Seated> {
    return this.ok("POST", "/api/rooms", { body: { game: "craps", mode: "free", player: "Ann", ...request } });
  }

  async join(id: string, player: string, role = "bettor"): Promise<Seated> {
    return { id, ...(await this.ok<{ token: string }>("POST", `/api/rooms/${id}/join`, { body: { player, role } })) };
  }

  look<V>({ id, token }: { id: string; token?: string }): Promise<Frame<V>> {
    return this.ok("GET", `/api/rooms/${id}`, { token });
  }

  act<V>({ id, token }: Seated, action: object): Promise<Frame<V>> {
    return this.ok("POST", `/api/rooms/${id}/actions`, { token, body: action });
  }

  /** Sends an action that may be refused. */
  attempt({ id, token }: Seated, action: object): Promise<Answer> {
    return this.send("POST", `/api/rooms/${id}/actions`, { token, body: action });
  }

  /** A client on a new socket, which carries the cookies that the visitor has now. */
  connect(): Api {
    const headers = { cookie: this.cookie };
    const client = createWSClient({
      url: `${this.url.replace("http", "ws")}/api/ws`,
      retryDelayMs: () => 50,
      WebSocket: class extends WebSocket {
        constructor(url: string) {
          super(url, { headers });
          this.on("error", () => {});
        }
      } as never,
    });
    this.sockets.push(client);
    return createTRPCClient({ links: [wsLink<AppRouter>({ client })] });
  }

  watch<V>(seat: { id: string; token?: string; paced?: boolean }, socket: Api = this.connect()): Promise<Watching<V>> {
    return new Promise((resolve, reject) => {
      const watching = { updates: [], stop: () => subscription.unsubscribe() } as unknown as Watching<V>;
      const subscription = socket.rooms.watch.subscribe(seat, {
        onData(data) {
          const update = data as RoomUpdate<Frame<V>>;
          watching.updates.push(update);
          watching.frame = "frame" in update ? update.frame : immutableJSONPatch(watching.frame, update.patch);
          resolve(watching);
        },
        onError: reject,
      });
    });
  }

  disconnect(): void {
    for (const socket of this.sockets.splice(0)) void socket.close();
  }

  private usualHeaders(): Record<string, string> {
    // A kept connection could be one that a restart has just closed. On loopback, compression would only cost time.
    return { cookie: this.cookie, connection: "close", "accept-encoding": "identity" };
  }
}
