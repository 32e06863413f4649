import { once } from "node:events";
import { createServer, type IncomingMessage, type Server, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import type { Duplex } from "node:stream";
import { BoxmanError } from "@boxman/engine";
import { accountPrunes } from "./accounts/pruning.ts";
import { startConsole } from "./console/services.ts";
import type { Services } from "./context.ts";
import { type Build, createCore } from "./core.ts";
import { openStore } from "./database/open.ts";
import { answerApi } from "./http/api.ts";
import { isDownload } from "./http/downloads.ts";
import { Site } from "./http/site.ts";
import { SOCKET_PATH, Sockets } from "./http/sockets.ts";
import { dropIfUnread } from "./http/unread-answer.ts";
import { pruneJobs } from "./jobs/pruning.ts";
import { createLog } from "./log.ts";
import { followNames } from "./moderation/follow-names.ts";
import { startPruning } from "./pruner.ts";
import { startRegistry } from "./registry/services.ts";
import { prunePictures } from "./releases/bundles.ts";
import { prunePrivateTables } from "./rooms/archiver.ts";
import { Sweeper } from "./rooms/sweeper.ts";
import type { Settings } from "./settings.ts";

/** Answers the requests that are not for the API. */
export interface Pages {
  readonly development: boolean;
  answer(request: IncomingMessage, response: ServerResponse): Promise<void>;
  upgrade(request: IncomingMessage, socket: Duplex, head: Buffer): void;
}

export interface RunningServer {
  readonly url: string;
  readonly port: number;
  /** While the server has no admin, this link makes the first one. */
  readonly setupLink: string | undefined;
  readonly services: Services;
  /** Stops taking work, answers the requests in hand, stores every table's snapshot and closes everything. */
  stop(): Promise<void>;
}

type Undo = () => unknown;

/** Once the server is stopping, clients have this long to finish. */
const DRAIN_MS = 5_000;
const UNREAD_MS = 120_000;

export async function startServer(build: Build, settings: Settings, pages?: Pages): Promise<RunningServer> {
  const undo: Undo[] = [];
  let stopped: Promise<void> | undefined;
  const unwind = async (): Promise<void> => {
    for (const step of undo.toReversed()) await step();
  };
  try {
    return { ...(await start(build, settings, pages, undo)), stop: () => (stopped ??= unwind()) };
  } catch (error) {
    await unwind();
    throw error;
  }
}

async function start(
  build: Build,
  settings: Settings,
  pages: Pages | undefined,
  undo: Undo[],
): Promise<Omit<RunningServer, "stop">> {
  const log = createLog(settings.logLevel);
  const store = await openStore(settings, "serve", log);
  undo.push(() => store.close());

  // Setting up accounts needs the server's address, so listen first and queue requests until they can be answered.
  const http = createServer({ requestTimeout: 60_000, headersTimeout: 15_000, keepAliveTimeout: 65_000 });
  const early: [IncomingMessage, ServerResponse][] = [];
  http.on("request", (request, response) => early.push([request, response]));
  const port = await listen(http, settings);
  undo.push(() => http.close().closeAllConnections());
  const site = new Site(settings, port);

  const core = await createCore(build, settings, site, store, log);
  const following = new AbortController();
  undo.push(() => following.abort());
  undo.push(() => core.mailer?.stop());
  await core.releases.seed();
  await core.people.bannedSeats.follow(following.signal, log);
  await followNames(core, following.signal);
  await core.benchings.products.follow(following.signal, log, () => core.rooms.applyBenchings());
  const sweeper = new Sweeper(core.rooms, { store, limits: settings.limits, log, events: core.events });
  sweeper.start();
  undo.push(() => sweeper.stop());
  void core.oldResults.complete();
  undo.push(() => core.oldResults.stop());
  const prunes = [...accountPrunes(core), pruneJobs, prunePictures, prunePrivateTables, core.archiver.prune];
  undo.push(startPruning(store.db, prunes, log));
  undo.push(() => core.archiver.stop());

  const registry = await startRegistry(core);
  undo.push(() => registry.stop());
  const designers = await startConsole(core, registry);
  undo.push(() => designers.stop());
  undo.push(() => core.jobs.stop());
  await core.jobs.start(settings.databaseUrl);
  const services: Services = { ...core, registry, console: designers };

  undo.push(serve(http, services, pages));
  for (const [request, response] of early.splice(0)) http.emit("request", request, response);
  const token = await core.people.setupToken();
  return { url: site.url, port, services, setupLink: token && `${site.url}/setup?token=${token}` };
}

async function listen(http: Server, { host, port }: Settings): Promise<number> {
  try {
    await once(http.listen({ host, port, backlog: 4_096 }), "listening");
    return (http.address() as AddressInfo).port;
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (code === "EADDRINUSE")
      throw new BoxmanError("PORT_IN_USE", `Port ${port} is already in use. Name another with --port.`);
    throw new BoxmanError(
      "CANNOT_LISTEN",
      `Cannot listen on ${host}, port ${port} (${code}). Check --host and --port.`,
    );
  }
}

/** Routes a server's requests, and returns a function that drains and closes its connections. */
function serve(http: Server, services: Services, pages: Pages | undefined): () => Promise<void> {
  const { site, log, rooms } = services;
  const sockets = new Sockets(services);
  http.removeAllListeners("request").on("request", (request, response) => {
    dropIfUnread(response, UNREAD_MS);
    site.protect(response);
    if (!http.listening) response.setHeader("connection", "close");
    if (!pages || request.url?.startsWith("/api/") || isDownload(request.url))
      return answerApi(services, request, response);
    request.headers["x-boxman-build"] = services.buildId;
    site.protectPage(request, response, pages.development);
    return pages.answer(request, response).catch((err) => {
      log.error({ err }, "A page failed");
      response.destroy();
    });
  });
  http.on("upgrade", (request, socket, head) => {
    socket.on("error", () => socket.destroy());
    if (request.url?.split("?")[0] === SOCKET_PATH) sockets.upgrade(request, socket, head);
    else if (pages?.development) pages.upgrade(request, socket, head);
    else socket.destroy();
  });
  return async () => {
    const closed = once(http.close(), "close", { signal: AbortSignal.timeout(DRAIN_MS) }).catch(() => {});
    // Each checkpoint waits for its table's actions in hand, so their answers go out before the sockets close.
    await Promise.all(Array.from(rooms.loaded.values(), (room) => room.table.checkpoint()));
    await new Promise(setImmediate);
    sockets.close();
    const hurry = setInterval(() => http.closeIdleConnections(), 20);
    await closed;
    clearInterval(hurry);
    sockets.terminate();
  };
}
