import { once } from "node:events";
import { readSettings } from "@boxman/server/upkeep";
import { dataFolder } from "../data-folder.ts";
import { host } from "../host.ts";

interface ServeOptions {
  readonly port: number;
  readonly host: string;
  readonly data?: string;
  readonly dev?: boolean;
  readonly json?: boolean;
}

export async function serve(options: ServeOptions): Promise<void> {
  const settings = readSettings(process.env, { ...options, dataFolder: dataFolder(options.data) });
  const stopAsked = Promise.race([once(process, "SIGTERM"), once(process, "SIGINT")]);
  const server = await host(settings, { development: options.dev ?? false });
  const { url, port, setupLink } = server;
  if (options.json) {
    console.log(JSON.stringify({ url, port, setupLink }));
  } else {
    console.log(`Boxman is at ${url}`);
    console.log(`Its data is in ${settings.databaseUrl ? "the PostgreSQL at DATABASE_URL" : settings.dataFolder}`);
    if (setupLink) console.log(`Make the first admin with this link, which works once: ${setupLink}`);
  }
  await stopAsked;
  await server.stop();
  // Exit explicitly, because Next leaves handles open that would keep the process alive.
  process.exit();
}
