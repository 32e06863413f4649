import type { IncomingMessage, ServerResponse } from "node:http";
import { BoxmanError } from "@boxman/engine";
import { getRequestListener, type HttpBindings, RequestError } from "@hono/node-server";
import type { TRPCError } from "@trpc/server";
import { fetchRequestHandler } from "@trpc/server/adapters/fetch";
import { getHTTPStatusCodeFromError } from "@trpc/server/http";
import { Hono, type Context as HonoContext } from "hono";
import { compress } from "hono/compress";
import { methodNotAllowed } from "hono/method-not-allowed";
import { z } from "zod";
import type { Caller } from "../accounts/caller.ts";
import { requireRole, type User } from "../accounts/roles.ts";
import { accountRoutes } from "../accounts/routes.ts";
import type { Context, Services } from "../context.ts";
import { eventRoutes } from "../events/router.ts";
import { MAX_CALLS_PER_BATCH } from "../limits.ts";
import { type HttpRefusal, refusalFor } from "../refusals.ts";
import { registryRoutes } from "../registry/routes.ts";
import { releaseFileRoutes } from "../release-files/routes.ts";
import { notesRoute } from "../releases/routes.ts";
import { roomRoutes } from "../rooms/routes.ts";
import { appRouter } from "../router.ts";
import { refusalOfCall } from "../trpc.ts";
import { readCall, readJson } from "./body.ts";
import { downloadRoutes } from "./downloads.ts";
import { operationRoutes } from "./operations.ts";
import type { Route } from "./route.ts";

interface Api {
  Bindings: HttpBindings & { services: Services };
  /** `route` is for the log, which never names a path, because a table's id is its invitation. */
  Variables: { caller: Caller; route?: string };
}

const openApiRoute: Route = {
  method: "GET",
  path: "/api/openapi.json",
  summary: "Describes the REST routes in OpenAPI 3.1.",
  access: "anyone",
  answer: z.looseObject({ openapi: z.string(), paths: z.looseObject({}), components: z.looseObject({}) }),
  handle: async () => (await import("./openapi.ts")).describeRoutes(ROUTES),
};

export const ROUTES = [
  ...roomRoutes,
  ...eventRoutes,
  notesRoute,
  ...registryRoutes,
  ...releaseFileRoutes,
  ...operationRoutes,
  ...downloadRoutes,
  openApiRoute,
  ...accountRoutes,
];

const app = new Hono<Api>({ strict: false });
app.use(compress(), (c, next) => {
  const { incoming, outgoing, services } = c.env;
  services.site.checkOrigin(incoming);
  const address = services.site.addressOf(incoming);
  services.rates.countRequest(address);
  let user: Promise<User | null> | undefined;
  c.set("caller", { address, identify: () => (user ??= services.auth.identify(incoming.headers, outgoing)) });
  return next();
});
app.use(
  methodNotAllowed({
    app,
    onMethodNotAllowed(c, methods) {
      c.env.outgoing.setHeader("allow", methods.join(", "));
      throw new BoxmanError("METHOD_NOT_ALLOWED", `That route takes ${methods.join(" or ")}.`);
    },
  }),
);
app.on(["GET", "POST"], "/api/trpc/:procedures", answerCall);
for (const route of ROUTES) app.on(route.method, route.path, (c) => answerRoute(route, c));
app.notFound(() => json({ code: "NOT_FOUND", message: "There is no such route." }, 404));
app.onError((error, c) => refuse(c.env.services, c.env.outgoing, error, c.var.route));

/** Answers any request under `/api`. It never rejects. */
export function answerApi(services: Services, incoming: IncomingMessage, outgoing: ServerResponse): Promise<void> {
  services.site.protectApi(outgoing);
  const badAddress = (): BoxmanError => new BoxmanError("INVALID_REQUEST", "The Host header or the path is not valid.");
  return getRequestListener((request) => app.fetch(request, { incoming, outgoing, services }), {
    hostname: "localhost",
    // Next and better-auth share this process, and expect Node's own `Request` and `Response`.
    overrideGlobalObjects: false,
    errorHandler: (error) => refuse(services, outgoing, error instanceof RequestError ? badAddress() : error),
  })(incoming, outgoing);
}

async function answerRoute(route: Route, c: HonoContext<Api>): Promise<Response> {
  const { incoming: request, outgoing: response, services } = c.env;
  const { caller } = c.var;
  c.set("route", route.path);
  const token = request.headers.authorization?.replace(/^Bearer\s+/i, "");
  if (route.access !== "anyone") requireRole(await caller.identify(), route.access);
  if (route.needs === "mailer" && !services.mailer) throw new BoxmanError("NOT_FOUND", "This server sends no mail.");
  if (route.needs === "provider" && !services.settings.provider) {
    throw new BoxmanError("NOT_FOUND", "This server has no sign-in provider.");
  }
  if (route.seatToken === "required" && !token) {
    throw new BoxmanError("UNAUTHENTICATED", "Send your seat's token as `Authorization: Bearer TOKEN`.");
  }
  if (route.rate) await services.rates.take(route.rate, caller.address);
  const params = route.params?.parse(c.req.param());
  const query = route.query?.parse(c.req.query());
  const body = route.body?.parse({ idempotencyKey: request.headers["idempotency-key"], ...(await readJson(request)) });
  const answer = await route.handle({ ...services, ...caller, request, response, params, query, body, token });
  return answer instanceof Response ? answer : json(answer ?? {}, response.statusCode);
}

function answerCall({ env, req, var: { caller } }: HonoContext<Api>): Promise<Response> {
  const { incoming, outgoing, services } = env;
  const context: Context = {
    ...services,
    ...caller,
    socket() {
      throw new BoxmanError("SOCKET_NEEDED", "Subscribe over the WebSocket at /api/ws.");
    },
  };
  // tRPC reads the body from a stream, so it reports a refusal of the body in its own format.
  const start = async (stream: ReadableStreamDefaultController): Promise<void> => {
    stream.enqueue(await readCall(incoming));
    stream.close();
  };
  // Take nothing else from `req.raw`: asking even for its signal makes Hono start to read the body as well.
  const { url, method, headers } = req.raw;
  const init = {
    method,
    headers,
    body: method === "POST" ? new ReadableStream({ start }) : null,
    duplex: "half",
  } as const;
  return fetchRequestHandler({
    router: appRouter,
    endpoint: "/api/trpc",
    req: new Request(url, init),
    createContext: () => context,
    allowMethodOverride: true,
    maxBatchSize: MAX_CALLS_PER_BATCH,
    onError: ({ error, path }) => sayWhenToRetry(outgoing, noteFailedCall(services, error, path)),
  });
}

/** States the length, so that a short answer is not compressed. */
function json(value: unknown, status: number): Response {
  const bytes = Buffer.from(JSON.stringify(value));
  const headers = { "content-type": "application/json; charset=utf-8", "content-length": String(bytes.length) };
  return new Response(bytes, { status, headers });
}

function refuse(services: Services, response: ServerResponse, error: unknown, route?: string): Response {
  const refusal = noteFailure(services, refusalFor(error), error, route);
  sayWhenToRetry(response, refusal);
  return json({ code: refusal.code, message: refusal.message }, refusal.status);
}

/** Counts and logs an error that one of tRPC's adapters reports. */
export function noteFailedCall(services: Services, error: TRPCError, path: string | undefined): HttpRefusal {
  return noteFailure(services, refusalOfCall(error, getHTTPStatusCodeFromError(error)), error.cause ?? error, path);
}

function noteFailure(
  { log, metrics }: Services,
  refusal: HttpRefusal,
  err: unknown,
  route: string | undefined,
): HttpRefusal {
  const { status, code } = refusal;
  metrics.refusals.inc({ status });
  if (status >= 500) log.error({ err, route }, "A request failed");
  else log.debug({ code, route }, "A request was refused");
  return refusal;
}

function sayWhenToRetry(response: ServerResponse, { retryAfter }: HttpRefusal): void {
  if (retryAfter !== undefined && !response.headersSent) response.setHeader("retry-after", retryAfter);
}
