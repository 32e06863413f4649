import { createServer, type Server } from "node:http";
import { fileURLToPath } from "node:url";
import { type Pages, type RunningServer, type Settings, startServer } from "@boxman/server";
import { asFailure } from "./as-failure.ts";
import { THIS_BUILD } from "./this-build.ts";

/** Every chunk of the command is built into apps/cli/dist. */
const WEB_APP = fileURLToPath(new URL("../../web", import.meta.url));

/** The server and the web app on one port. */
export function host(settings: Settings, { development = false } = {}): Promise<RunningServer> {
  Object.assign(process.env, { NODE_ENV: development ? "development" : "production", NEXT_TELEMETRY_DISABLED: "1" });
  // Next listens for upgrades on whatever server it is given, and must not be offered the table's socket.
  const upgrades = createServer();
  let next: Promise<Pages["answer"]> | undefined;
  return asFailure(
    startServer(THIS_BUILD, settings, {
      development,
      // Next is loaded for the first page, so that after a restart the tables do not wait for it.
      async answer(request, response) {
        next ??= prepareNext(development, upgrades);
        await (await next)(request, response);
      },
      upgrade: (request, socket, head) => upgrades.emit("upgrade", request, socket, head),
    }),
  );
}

async function prepareNext(dev: boolean, httpServer: Server): Promise<Pages["answer"]> {
  const { default: next } = await import("next");
  const app = next({ dir: WEB_APP, dev, httpServer, quiet: !dev });
  // Next announces that it has read its configuration, and standard output is the command's own.
  const { log } = console;
  console.log = (...parts) => String(parts).includes("next.config") || log(...parts);
  await app.prepare().finally(() => Object.assign(console, { log }));
  return app.getRequestHandler();
}
