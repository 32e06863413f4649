import type { Logger } from "../log.ts";
import type { Settings } from "../settings.ts";
import type { Purpose, Store } from "./store.ts";

/** Opens the database that the settings name, and loads only that database's driver. */
export async function openStore(
  { databaseUrl, dataFolder }: Pick<Settings, "databaseUrl" | "dataFolder">,
  purpose: Purpose,
  log: Logger,
): Promise<Store> {
  if (databaseUrl === undefined) return (await import("./sqlite.ts")).openSqlite(dataFolder, purpose);
  return (await import("./postgres.ts")).openPostgres(databaseUrl, purpose, log);
}
