import assert from "node:assert/strict";
import { on, once } from "node:events";
import { WebSocket } from "ws";
import {
  MAX_CALL_BYTES,
  MAX_CALL_VALUES,
  MAX_CALLS_PER_BATCH,
  MAX_MESSAGE_BYTES,
} from "../../../packages/server/src/limits.ts";
import { Visitor } from "../../../packages/server/test/visitor.ts";
import type { StallCase } from "../stall-case.ts";

/** Node allows 16 KiB for a request's line and headers together. */
const QUERY_BYTES = 15_000;

/** JSON that is slow to parse for its size, in at most about `bytes` bytes. */
const SHAPES: Readonly<Record<string, (bytes: number) => string>> = {
  "nested brackets": (bytes) => "[".repeat(bytes / 2) + "]".repeat(bytes / 2),
  "empty objects": (bytes) => `[${Array(Math.floor(bytes / 3)).fill("{}")}]`,
  "distinct keys": (bytes) => `{${Array.from({ length: bytes / 12 }, (_, n) => `"k${n}":0`)}}`,
};

export const overHttp: StallCase = async ({ admin, measure }) => {
  const refused = async (method: string, path: string, body?: string): Promise<void> => {
    const { status } = await admin.send(method, path, { body });
    assert(status >= 400 && status < 500, `${method} ${path.slice(0, 40)} gave ${status}`);
  };
  for (const [name, shape] of Object.entries(SHAPES)) {
    const [call, message] = [shape(MAX_CALL_BYTES - 100), shape(MAX_MESSAGE_BYTES - 100)];
    const input = encodeURIComponent(shape(QUERY_BYTES / 3));
    await measure(`A tRPC body of 4 MiB of ${name}`, () => refused("POST", "/api/trpc/rooms.create", call));
    await measure("  a REST body of 64 KiB", () => refused("POST", "/api/rooms", `{"game":${message}}`));
    await measure("  a query string of 15 kB", () => refused("GET", `/api/trpc/rooms.get?input=${input}`));
  }

  // These are as wide as a body may be, so the server does parse them.
  const keys = `{${Array.from({ length: MAX_CALL_VALUES - 10 }, (_, n) => `"${String(n).padStart(75, "k")}":0`)}}`;
  await measure("A tRPC body of 50,000 long keys", () => refused("POST", "/api/trpc/rooms.create", keys));
  await measure("  as a batch", () => refused("POST", "/api/trpc/rooms.create?batch=1", keys));
  const wrongItems = `[${Array(MAX_CALL_VALUES - 10).fill(0)}]`;
  for (const [procedure, input] of [
    ["console.drafts.edit", `{"edits":${wrongItems}}`],
    ["console.drafts.move", `{"keep":${keys}}`],
    ["console.editor.testSteps", `{"steps":${wrongItems}}`],
    ["console.lab.search", `{"among":${wrongItems}}`],
    ["console.lab.tune", `{"knobs":${wrongItems}}`],
  ]) {
    await measure(`  50,000 wrong items to ${procedure}`, () => refused("POST", `/api/trpc/${procedure}`, input));
  }
};

export const overTheSocket: StallCase = async ({ server, measure }) => {
  for (const [name, shape] of Object.entries(SHAPES)) {
    const socket = new WebSocket(`${server.url.replace("http", "ws")}/api/ws`);
    await once(socket, "open");
    const input = shape(MAX_MESSAGE_BYTES - 200);
    await measure(`A socket's message of 64 KiB of ${name}`, async () => {
      socket.send(`{"id":1,"method":"mutation","params":{"path":"rooms.create","input":${input}}}`);
      assert("error" in JSON.parse((await once(socket, "message"))[0]));
    });
    socket.terminate();
  }
};

export const fullBatches: StallCase = async ({ admin, measure }) => {
  const seat = await admin.open();
  for (const [procedure, input] of [
    ["rooms.get", seat],
    ["rooms.cards", { game: "craps" }],
    ["rooms.create", { game: "craps", mode: "run", player: "Ann" }],
  ] as const) {
    const path = `/api/trpc/${Array(MAX_CALLS_PER_BATCH).fill(procedure)}?batch=1`;
    const body = { ...Array(MAX_CALLS_PER_BATCH).fill(input) };
    await measure(`A batch of 100 calls to ${procedure}`, () => new Visitor(admin.url).ok("POST", path, { body }));
    const socket = new WebSocket(`${admin.url.replace("http", "ws")}/api/ws`);
    await once(socket, "open");
    const method = procedure === "rooms.create" ? "mutation" : "query";
    const calls = Object.keys(body).map((id) => ({ id, method, params: { path: procedure, input } }));
    await measure("  over the socket", async () => {
      socket.send(JSON.stringify(calls));
      // The server cuts off a socket whose answers pile up unsent.
      let answers = 0;
      for await (const _ of on(socket, "message", { close: ["close"] })) if (++answers === calls.length) break;
    });
    socket.terminate();
  }
};
