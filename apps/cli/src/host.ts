import { AsyncLocalStorage } from "node:async_hooks";
import { createServer, type Server } from "node:http";
import { fileURLToPath } from "node:url";
import { type Pages, type RunningServer, type Settings, startServer } from "@boxman/server";
import { createLog } from "@boxman/server/upkeep";
import { asFailure } from "./as-failure.ts";
import { THIS_BUILD } from "./this-build.ts";

/** This path is relative to apps/cli/dist, where every chunk of the command is built. */
const WEB_APP = fileURLToPath(new URL("../../web", import.meta.url));

/** This has a value in all the work that Next does, and nowhere else. */
const insideNext = new AsyncLocalStorage<true>();

/** Starts the server and the web app on one port. */
export function host(settings: Settings, { development = false } = {}): Promise<RunningServer> {
  Object.assign(process.env, { NODE_ENV: development ? "development" : "production", NEXT_TELEMETRY_DISABLED: "1" });
  process.on("uncaughtException", exitOnFault).on("unhandledRejection", exitOnFault);
  // Give Next a dummy server, because it handles every upgrade on the one that it gets, including the tables' socket.
  const upgrades = createServer();
  let next: Promise<Pages["answer"]> | undefined;
  return asFailure(
    startServer(THIS_BUILD, settings, {
      development,
      // Next is loaded for the first page, so that after a restart the tables do not wait for it.
      answer: (request, response) =>
        insideNext.run(true, async () => {
          next ??= prepareNext(development, upgrades);
          await (await next)(request, response);
        }),
      upgrade: (request, socket, head) => upgrades.emit("upgrade", request, socket, head),
    }),
  );
}

/**
 * Next adds listeners that log an uncaught error and carry on. That is right for a page, but after a fault anywhere
 * else the tables in memory cannot be trusted, so the process ends and its supervisor starts it again from the log.
 */
function exitOnFault(err: unknown): void {
  if (insideNext.getStore()) return;
  createLog("fatal").fatal({ err }, "The server is stopping after an uncaught error");
  process.exit(1);
}

async function prepareNext(dev: boolean, httpServer: Server): Promise<Pages["answer"]> {
  const { default: next } = await import("next");
  const app = next({ dir: WEB_APP, dev, httpServer, quiet: !dev });
  // Hide Next's line about its configuration, because programs read this command's standard output.
  const { log } = console;
  console.log = (...parts) => String(parts).includes("next.config") || log(...parts);
  await app.prepare().finally(() => Object.assign(console, { log }));
  return app.getRequestHandler();
}
