import { once } from "node:events";
import { get } from "node:http";
import { afterEach, describe, expect, it } from "vitest";
import { WebSocket } from "ws";
import { z } from "zod";
import { POSTGRES } from "../../test/place.ts";
import { bet } from "../../test/play.ts";
import { PASSWORD, TestServer } from "../../test/test-server.ts";
import { MAX_CALL_DEPTH, MAX_CALL_VALUES, MAX_MESSAGE_BYTES, MAX_SUBSCRIPTIONS_PER_SOCKET } from "../limits.ts";
import { readSettings } from "../settings.ts";
import { ROUTES } from "./api.ts";

let server: TestServer | undefined;

async function start(environment = {}) {
  server = await TestServer.start({ environment });
  return server.visitor();
}

afterEach(async () => {
  await server?.stop();
  server = undefined;
});

async function rawSocket(headers = {}) {
  const socket = new WebSocket(`${server.url.replace("http", "ws")}/api/ws`, { headers });
  await once(socket, "open");
  return socket;
}

const subscription = (id, path, input) => JSON.stringify({ id, method: "subscription", params: { path, input } });

it("names the cause of a bad request, in a 4xx answer with a code", async () => {
  const visitor = await start();
  const { id, token } = await visitor.open();
  const actions = `/api/rooms/${id}/actions`;
  const cases = [
    ["GET", "/api/nothing", {}, 404, "NOT_FOUND"],
    ["DELETE", "/api/rooms", {}, 405, "METHOD_NOT_ALLOWED"],
    ["PUT", "/api/trpc/account.me", {}, 405, "METHOD_NOT_ALLOWED"],
    ["GET", "/api/rooms/nothing", {}, 404, "NO_SUCH_TABLE"],
    ["GET", "/api/rooms/%00", {}, 400, "INVALID_REQUEST"],
    ["GET", "/api/rooms/%E0", {}, 400, "INVALID_REQUEST"],
    ["GET", `/api/rooms/${id}`, { token: "nonsense" }, 401, "INVALID_TOKEN"],
    ["GET", "/api/lobby?cursor=x", {}, 400, "INVALID_REQUEST"],
    ["POST", actions, { body: bet("pass") }, 401, "UNAUTHENTICATED"],
    ["POST", actions, { token, body: "{" }, 400, "INVALID_JSON"],
    ["POST", actions, { token, body: [] }, 400, "INVALID_REQUEST"],
    ["POST", actions, { token, body: { type: "PLACE_BETS" } }, 400, "UNKNOWN_ACTION"],
    [
      "POST",
      actions,
      { token, body: `{"type":"PLACE_BET","betId":${"[".repeat(30_000)}${"]".repeat(30_000)}}` },
      400,
      "INVALID_ACTION",
    ],
    ["POST", actions, { token, body: { type: "x".repeat(MAX_MESSAGE_BYTES) } }, 413, "BODY_TOO_LARGE"],
    ["POST", "/api/auth/sign-up/email", { body: { name: "x".repeat(2_000_000) } }, 413, "BODY_TOO_LARGE"],
  ];
  for (const [method, path, sending, status, code] of cases) {
    expect(await visitor.send(method, path, sending), `${method} ${path}`).toMatchObject({ status, body: { code } });
  }
  expect((await visitor.send("POST", "/api/auth/sign-in/email", { body: "{" })).status).toBe(400);
  expect((await visitor.send("POST", "/api/trpc/rooms.create", { body: "{" })).status).toBe(400);
  expect((await visitor.send("POST", "/api/trpc/rooms.create", { body: "x".repeat(4_200_000) })).status).toBe(413);
  expect((await visitor.look({ id })).seq).toBe(1);
});

it("refuses a tRPC body that is too deep or too wide, and counts nothing inside its strings", async () => {
  const visitor = await start();
  const send = async (extra, headers = {}) => {
    const body = `{"game":"craps","mode":"free","player":"Ann","extra":${extra}}`;
    const answer = await visitor.send("POST", "/api/trpc/rooms.create", { body, headers });
    return `${answer.status} ${answer.body.error?.data.refusal} ${answer.body.error?.message}`;
  };
  const nested = (depth) => "[".repeat(depth) + "]".repeat(depth);
  expect(await send(nested(MAX_CALL_DEPTH - 1))).toMatch(/^200/);
  expect(await send(nested(MAX_CALL_DEPTH))).toMatch(/^413 BODY_TOO_LARGE .*nested at most 64/);
  expect(await send(nested(2_000_000))).toMatch(/^413 BODY_TOO_LARGE .*nested at most 64/);
  expect(await send(`["\\\\",${nested(MAX_CALL_DEPTH)}]`)).toMatch(/^413/);
  expect(await send(`[${Array(MAX_CALL_VALUES - 4).fill(0)}]`)).toMatch(/^200/);
  expect(await send(`[${Array(MAX_CALL_VALUES - 3).fill(0)}]`)).toMatch(/^413 BODY_TOO_LARGE .*values/);
  expect(await send(JSON.stringify('"[{,é'.repeat(200_000)))).toMatch(/^200/);
  expect(await send("0", { "content-type": "multipart/form-data; boundary=x" })).toMatch(/^400 .*application.json/);
});

// Only SQLite needs this, since its queries never yield to the event loop.
it.skipIf(POSTGRES)("lets other work run between the calls of a batch", async () => {
  const visitor = await start();
  let running = true;
  const seen = new Set();
  const watcher = (async () => {
    for (; running; await new Promise(setImmediate)) seen.add(await server.services.db.room.count());
  })();
  const body = { ...Array(10).fill({ game: "craps", mode: "free", player: "Ann" }) };
  await visitor.ok("POST", `/api/trpc/${Array(10).fill("rooms.create")}?batch=1`, { body });
  running = false;
  await watcher;
  expect(await server.services.db.room.count()).toBe(10);
  expect(seen.size).toBeGreaterThan(5);
});

it("compresses a long answer for a client that asks, and keeps its other headers", async () => {
  const visitor = await start();
  const { id } = await visitor.open();
  const get = (path, encoding = "gzip") => visitor.send("GET", path, { headers: { "accept-encoding": encoding } });
  const [packed, plain] = [await get(`/api/rooms/${id}`), await get(`/api/rooms/${id}`, "identity")];
  expect(packed.body).toEqual(plain.body);
  expect(Object.fromEntries(packed.headers)).toMatchObject({
    "content-encoding": "gzip",
    "content-type": "application/json; charset=utf-8",
    "cache-control": "no-store",
    "content-security-policy": expect.stringContaining("sandbox"),
    "x-content-type-options": "nosniff",
    vary: "Accept-Encoding",
  });
  const others = [plain, await get("/api/health/"), await get("/api/trpc/rooms.options")];
  expect(others.map(({ status, headers }) => [status, headers.get("content-encoding")])).toEqual([
    [200, null],
    [200, null],
    [200, "gzip"],
  ]);
});

it("cuts the connection rather than send part of a record", async () => {
  const visitor = await start({ BOXMAN_LOG_LEVEL: "silent" });
  const seat = await visitor.open();
  await visitor.ok("POST", `/api/rooms/${seat.id}/close`, seat);
  await server.services.archiver.archive(seat.id);
  await visitor.look(seat);
  await server.services.db.logArchive.updateMany({ data: { entries: new Uint8Array([1, 2, 3]) } });
  const download = fetch(`${server.url}/api/rooms/${seat.id}/record`).then((answer) => answer.text());
  await expect(download).rejects.toThrow();
});

it("describes every route in /api/openapi.json, with schemas that real requests and answers fit", async () => {
  const visitor = await start();
  const { paths, components } = await visitor.ok("GET", "/api/openapi.json");
  const described = Object.entries(paths).flatMap(([path, item]) => Object.keys(item).map((verb) => `${verb} ${path}`));
  const served = ROUTES.map(({ method, path }) => `${method.toLowerCase()} ${path.replace(/:(\w+)/g, "{$1}")}`);
  expect(described.toSorted()).toEqual(served.toSorted());
  const fits = ({ content }, value) => {
    const { schema } = content["application/json"];
    return z.fromJSONSchema(components.schemas[schema.$ref?.split("/").at(-1)] ?? schema).safeParse(value).success;
  };

  const create = paths["/api/rooms"].post;
  const act = paths["/api/rooms/{id}/actions"].post;
  const seat = await visitor.open();
  expect(fits(create.requestBody, { game: "craps", mode: "free", player: "Ann", seed: 7 })).toBe(true);
  expect(fits(create.requestBody, { game: "craps", mode: "other", player: "Ann" })).toBe(false);
  expect(fits(create.responses[200], seat)).toBe(true);
  expect(act.parameters.map((each) => `${each.in} ${each.name}`)).toEqual(["path id", "header Idempotency-Key"]);
  expect(fits(act.requestBody, bet("pass"))).toBe(true);
  expect(fits(act.responses[200], await visitor.act(seat, bet("pass")))).toBe(true);
  expect(fits(act.responses.default, (await visitor.attempt(seat, {})).body)).toBe(true);
  expect(fits(paths["/api/health"].get.responses[200], await visitor.ok("GET", "/api/health"))).toBe(true);
});

describe("origins", () => {
  it("refuses another site's page over REST, tRPC, accounts and the socket", async () => {
    const visitor = await start();
    for (const origin of ["https://elsewhere.example", "null", "http://127.0.0.1:1"]) {
      for (const path of ["/api/rooms", "/api/trpc/rooms.create", "/api/auth/sign-in/anonymous"]) {
        const answer = await visitor.send("POST", path, { body: {}, headers: { origin } });
        expect(answer).toMatchObject({ status: 403, body: { code: "FORBIDDEN_ORIGIN" } });
      }
      await expect(rawSocket({ origin })).rejects.toThrow("403");
    }
    (await rawSocket({ origin: server.url })).close();
  });

  it("answers on loopback only to a loopback name", async () => {
    await start();
    const statusFor = async (host) =>
      (await once(get(`${server.url}/api/health`, { headers: { host } }), "response"))[0].resume().statusCode;
    expect([
      await statusFor("localhost:3000"),
      await statusFor("[::1]:3000"),
      await statusFor("rebound.example"),
      await statusFor("localhost:999999"),
    ]).toEqual([200, 200, 403, 400]);
  });

  it("refuses a socket whose Host header is no host", async () => {
    await start();
    await expect(rawSocket({ host: "localhost:999999" })).rejects.toThrow("400");
  });

  it("behind a stated proxy, sets secure cookies and believes only the hop that the proxy added", async () => {
    const origin = "https://boxman.example";
    const visitor = await start({ BOXMAN_URL: origin, BOXMAN_TRUSTED_PROXIES: "127.0.0.0/8" });
    const headers = { origin, "x-forwarded-for": "192.0.2.1, 198.51.100.7" };
    const answer = await visitor.send("POST", "/api/auth/sign-in/anonymous", { body: {}, headers });
    expect(answer.headers.getSetCookie()[0]).toMatch(/^__Secure-.*HttpOnly; Secure; SameSite=Lax/);
    expect(await server.services.db.session.findMany()).toMatchObject([{ ipAddress: "198.51.100.7" }]);
    expect((await visitor.send("GET", "/api/health")).status).toBe(403);
  });
});

describe("limits", () => {
  it("count passwords, arrivals and open tables, whatever address a client claims", async () => {
    const visitor = await start({ BOXMAN_LIMITS: "signInsPerMinute=2,arrivalsPerMinute=6,openTablesPerUser=2" });
    const statuses = [];
    for (let n = 0; n < 3; n++) {
      const sending = {
        body: { email: "a@example.com", password: PASSWORD },
        headers: { "x-forwarded-for": `192.0.2.${n}` },
      };
      statuses.push((await visitor.send("POST", "/api/auth/sign-in/email", sending)).status);
    }
    expect(statuses).toEqual([401, 401, 429]);

    const guest = await server.user("guest");
    const [first] = [await guest.open(), await guest.open()];
    await expect(guest.open()).rejects.toThrow(/429.*TOO_MANY_TABLES/);
    await guest.api.rooms.close.mutate(first);
    await guest.open();
    await visitor.open();
    await expect(visitor.open()).rejects.toThrow(/429.*TOO_MANY_REQUESTS/);
  });

  it("count moves on a socket as requests", async () => {
    const visitor = await start({ BOXMAN_LIMITS: "requestsPerMinute=20" });
    const seat = await visitor.open();
    const socket = visitor.connect();
    const play = async () => {
      for (let n = 0; n < 60; n++) await socket.rooms.act.mutate({ ...seat, action: bet("field", 5) });
    };
    await expect(play()).rejects.toMatchObject({ data: { refusal: "TOO_MANY_REQUESTS", httpStatus: 429 } });
    expect((await visitor.send("GET", "/api/lobby")).status).toBe(429);
  });

  it("say when to try again, over REST and tRPC and to a socket that is opening", async () => {
    const visitor = await start({ BOXMAN_LIMITS: "arrivalsPerMinute=1,requestsPerMinute=20,sockets=1" });
    const refusedUpgrade = async () => {
      const socket = new WebSocket(`${server.url.replace("http", "ws")}/api/ws`);
      const [, response] = await once(socket, "unexpected-response");
      return { status: response.resume().statusCode, headers: new Headers(response.headers) };
    };
    const body = { game: "craps", mode: "free", player: "Ann" };
    await visitor.open();
    await rawSocket();
    const answers = [
      await visitor.send("POST", "/api/rooms", { body }),
      await visitor.send("POST", "/api/auth/sign-in/anonymous"),
      await visitor.send("POST", "/api/trpc/rooms.create", { body }),
      await refusedUpgrade(),
    ];
    while ((await visitor.send("GET", "/api/lobby")).status === 200);
    answers.push(await visitor.send("GET", "/api/trpc/lobby.list"), await refusedUpgrade());
    for (const { status, headers } of answers) {
      expect([status, headers.get("retry-after")]).toEqual([429, expect.stringMatching(/^([1-9]|[1-5]\d|60)$/)]);
    }
  });

  it("bound an address's sockets, a socket's subscriptions and a message's size", async () => {
    const visitor = await start({ BOXMAN_LIMITS: "sockets=2" });
    const seat = await visitor.open();
    const socket = visitor.connect();
    const watching = await Promise.all(
      Array.from({ length: MAX_SUBSCRIPTIONS_PER_SOCKET }, () => visitor.watch(seat, socket)),
    );
    await expect(visitor.watch(seat, socket)).rejects.toMatchObject({ data: { refusal: "TOO_MANY_SUBSCRIPTIONS" } });
    watching[0].stop();
    await visitor.watch(seat, socket);

    const raw = await rawSocket();
    await expect(rawSocket()).rejects.toThrow("429");
    raw.send("x".repeat(MAX_MESSAGE_BYTES + 1));
    expect((await once(raw, "close"))[0]).toBe(1009);
  });

  it("cut off a client that does not read, while its table goes on", async () => {
    const visitor = await start();
    const seat = await visitor.open();
    const slow = await rawSocket();
    slow.on("error", () => {});
    slow.send(subscription(0, "rooms.watch", seat));
    await once(slow, "message");
    slow.pause();
    const cutOff = async () => (await server.services.metrics.slowClients.get()).values[0].value;
    for (let id = 1; id <= 5_000 && !(await cutOff()); id++) {
      slow.send(JSON.stringify({ id, method: "query", params: { path: "rooms.get", input: seat } }));
      if (id % 20 === 0) await visitor.send("GET", "/api/health");
    }
    expect(await cutOff()).toBe(1);
    await expect.poll(async () => (await visitor.act(seat, bet("field", 5))).room.present).toEqual([]);
    slow.terminate();
  });
});

it("shows its metrics to whoever has their token", async () => {
  const token = "a token for the metrics";
  const visitor = await start({ BOXMAN_METRICS_TOKEN: token });
  await visitor.act(await visitor.open(), bet("pass"));
  expect((await visitor.send("GET", "/api/metrics", { token: "another" })).status).toBe(401);
  expect(await visitor.ok("GET", "/api/metrics", { token })).toMatch(/^boxman_actions_total 2$/m);
});

it.each([
  [{ DATABASE_URL: "mysql://user:hunter2@db/boxman" }, /^DATABASE_URL: must start with postgresql/],
  [{ BOXMAN_URL: "https://boxman.example/play" }, /^BOXMAN_URL: must be an origin/],
  [{ BOXMAN_TRUSTED_PROXIES: "10.0.0.0/8, nginx" }, /^BOXMAN_TRUSTED_PROXIES.1: must be an address/],
  [{ BOXMAN_SECRET: "hunter2" }, /^BOXMAN_SECRET: must have at least 32/],
  [{ BOXMAN_LIMITS: "socket=5" }, /^BOXMAN_LIMITS.*socket/],
  [{ BOXMAN_LIMITS: "headStartRuns=0,sockets=0" }, /^BOXMAN_LIMITS: only headStartRuns may be 0/],
  [{ BOXMAN_LIMITS: "sockets=many" }, /^BOXMAN_LIMITS.sockets: must be a number/],
])("refuses the setting %j by name, without its value", (environment, message) => {
  const read = () => readSettings(environment, { dataFolder: "" });
  expect(read).toThrow(message);
  expect(read).not.toThrow("hunter2");
});
