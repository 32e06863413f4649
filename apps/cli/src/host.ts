import { createServer } from "node:http";
import { fileURLToPath } from "node:url";
import { type Pages, type RunningServer, type Settings, startServer } from "@boxman/server";
import { asFailure } from "./as-failure.ts";
import { THIS_BUILD } from "./this-build.ts";

/** Every chunk of the command is built into apps/cli/dist. */
const WEB_APP = fileURLToPath(new URL("../../web", import.meta.url));

/** The server and the web app on one port. */
export async function host(settings: Settings, { development = false } = {}): Promise<RunningServer> {
  const next = await prepareNext(development);
  return asFailure(startServer(THIS_BUILD, settings, next));
}

async function prepareNext(development: boolean): Promise<Pages> {
  Object.assign(process.env, { NODE_ENV: development ? "development" : "production", NEXT_TELEMETRY_DISABLED: "1" });
  const { default: next } = await import("next");
  // Next listens for upgrades on whatever server it is given, and must not be offered the table's socket.
  const httpServer = createServer();
  const app = next({ dir: WEB_APP, dev: development, httpServer, quiet: !development });
  // Next announces that it has read its configuration, and standard output is the command's own.
  const { log } = console;
  console.log = () => {};
  await app.prepare().finally(() => Object.assign(console, { log }));
  return {
    development,
    answer: app.getRequestHandler(),
    upgrade: (request, socket, head) => httpServer.emit("upgrade", request, socket, head),
  };
}
