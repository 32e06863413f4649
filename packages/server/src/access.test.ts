import { afterAll, beforeAll, expect, it } from "vitest";
import { TestServer } from "../test/test-server.ts";
import { ROLES } from "./accounts/roles.ts";
import { ROUTES } from "./http/api.ts";
import { appRouter } from "./router.ts";

const CALLERS = ["anyone", ...ROLES];
const procedures = Object.entries(appRouter._def.procedures).map(([path, { _def }]) => ({
  path,
  type: _def.type,
  access: _def.meta?.access,
}));

let server: TestServer;
const visitors = {};

beforeAll(async () => {
  server = await TestServer.start();
  visitors.anyone = server.visitor();
  for (const role of ROLES) visitors[role] = await server.user(role);
});
afterAll(() => server.stop());

/** The refusal that a caller's role alone should get. */
function expected(caller: string, access: string) {
  if (CALLERS.indexOf(caller) >= CALLERS.indexOf(access)) return "admitted";
  return caller === "anyone" ? "UNAUTHENTICATED" : "FORBIDDEN";
}

/** These routes also take a token or a key with a scope, so they check a session's role by themselves. */
const STRICTER = { "/api/metrics": "admin", "/api/content": "editor" };

const outcome = (code) =>
  code === "UNAUTHENTICATED" || code === "FORBIDDEN" || code === "INTERNAL_ERROR" ? code : "admitted";

it("opens to those under an editor only what is listed here", () => {
  const open = procedures.filter(({ access }) => !["editor", "designer", "admin"].includes(access));
  const routes = ROUTES.map(({ method, path, access }) => `${method} ${path}: ${access}`);
  expect([...open.map(({ path, access }) => `${path}: ${access}`), ...routes].toSorted()).toEqual(OPEN.toSorted());
});

it("keeps all that changes what players get from editors", () => {
  const kept = procedures.filter(({ access }) => access === "designer").map(({ path }) => path);
  expect(kept).toEqual(
    expect.arrayContaining(
      [
        ...["drafts.publish", "review.approve", "review.sendBack", "packs.decide"],
        ...["create", "raise", "finish", "stop"].map((name) => `launches.${name}`),
        ...["rollBack", "bench", "unbench", "setPlayerNote"].map((name) => `releases.${name}`),
      ].map((path) => `console.${path}`),
    ),
  );
});

it("keeps people, moderation, the audit log and the need for approval to admins", () => {
  expect(procedures.filter(({ access }) => access === "admin").map(({ path }) => path)).toEqual([
    "console.review.setRequired",
    ...["list", "setRole", "setBan", "audit"].map((name) => `console.people.${name}`),
    ...["queue", "dismiss", "takeDownPack", "hidden", "setNameHidden", "setRunHidden", "policy", "setPolicy"].map(
      (name) => `console.moderation.${name}`,
    ),
  ]);
});

it.each(CALLERS)("lets %s call each procedure that the role may, and no other", async (caller) => {
  const socket = visitors[caller].connect();
  for (const { path, type, access } of procedures) {
    const procedure = path.split(".").reduce((part, name) => part[name], socket);
    // No procedure takes this input, so one that admits the caller does nothing.
    const code = await new Promise((resolve) => {
      const onError = (error) => resolve(error.data.refusal);
      if (type === "subscription") procedure.subscribe(0, { onStarted: () => resolve(undefined), onError });
      else procedure[type === "query" ? "query" : "mutate"](0).then(() => resolve(undefined), onError);
    });
    expect(outcome(code), path).toBe(expected(caller, access));
  }
});

it.each(CALLERS)("lets %s use each route that the role may, and no other", async (caller) => {
  const { cookie } = caller === "anyone" ? server.visitor() : await server.user(caller);
  for (const { method, path, access } of ROUTES) {
    // Some routes sign their caller in as another, and the last signs them out.
    const visitor = Object.assign(server.visitor(), { cookie });
    const sending = {
      token: path.startsWith("/api/rooms") ? "1.x" : undefined,
      body: method === "GET" ? undefined : {},
    };
    const { body } = await visitor.send(method, path.replace(/:\w+/g, "x"), sending);
    expect(outcome(body.code), path).toBe(expected(caller, STRICTER[path] ?? access));
  }
});

const OPEN = [
  "account.me: anyone",
  "account.options: anyone",
  "account.security: guest",
  ...["sessions", "endSessions", "claimAdmin"].map((name) => `account.${name}: player`),
  "reports.file: guest",
  ...[
    "options",
    "create",
    "join",
    "seat",
    "get",
    "watch",
    "watchState",
    "act",
    "remove",
    "watchNext",
    "close",
    "cards",
    "events",
    "replay",
  ].map((name) => `rooms.${name}: anyone`),
  "preview.open: anyone",
  "lobby.list: anyone",
  "lobby.watch: anyone",
  "history.tables: guest",
  "history.statistics: guest",
  "collection.earned: anyone",
  "collection.get: anyone",
  "collection.modes: anyone",
  "history.bestRuns: anyone",
  "history.largestParty: anyone",
  "history.releases: anyone",
  "history.seasons: anyone",
  "events.list: anyone",
  "events.daily: anyone",
  "GET /api/events: anyone",
  "POST /api/rooms/:id/remove: anyone",
  "history.notes: anyone",
  "GET /api/notes: anyone",
  "GET /api/content: player",
  "POST /api/content: player",
  ...[
    "search",
    "pack",
    "trial",
    "devPack.faults",
    "devPack.files",
    "devPack.restart",
    "devPack.save",
    "devPack.watch",
  ].map((name) => `registry.${name}: anyone`),
  "registry.own: player",
  "registry.yank: player",
  ...["", "/:name", "/:name/:version", "/:name/:version/archive", "/:name/:version/files/:path"].map(
    (path) => `GET /api/packs${path}: anyone`,
  ),
  "GET /api/art/:name: anyone",
  "GET /boxman.tgz: anyone",
  "GET /boxman-sdk.tgz: anyone",
  "POST /api/packs: player",
  "POST /api/packs/:name/yank: player",
  "POST /api/packs/:name/:version/yank: player",
  ...["sign-in/anonymous", "sign-up/email", "sign-in/email", "sign-out"].map(
    (path) => `POST /api/auth/${path}: anyone`,
  ),
  ...["request-sign-up", "request-password-reset", "reset-password", "sign-in/social"].map(
    (path) => `POST /api/auth/${path}: anyone`,
  ),
  "GET /api/auth/callback/oidc: anyone",
  ...["verify-totp", "verify-backup-code"].map((path) => `POST /api/auth/two-factor/${path}: anyone`),
  ...["enable", "confirm", "disable"].map((path) => `POST /api/auth/two-factor/${path}: player`),
  ...["send-verification-email", "verify-email", "link-social"].map((path) => `POST /api/auth/${path}: player`),
  "POST /api/auth/update-user: guest",
  "POST /api/auth/delete-user: guest",
  "GET /api/auth/data: guest",
  ...["change-password", "api-key/create", "api-key/delete"].map((path) => `POST /api/auth/${path}: player`),
  "GET /api/auth/api-key/list: player",
  "GET /api/health: anyone",
  "GET /api/metrics: anyone",
  "GET /api/modes: anyone",
  "GET /api/openapi.json: anyone",
  "GET /api/lobby: anyone",
  "POST /api/rooms: anyone",
  "GET /api/rooms/:id: anyone",
  "POST /api/rooms/:id/join: anyone",
  "POST /api/rooms/:id/actions: anyone",
  "POST /api/rooms/:id/close: anyone",
  "GET /api/releases/:release/:game/:profile: anyone",
  "GET /api/rooms/:id/record: anyone",
];
