import { createLog, openStore, type Purpose, readSettings, type Store } from "@boxman/server/upkeep";
import { asFailure } from "./as-failure.ts";
import { dataFolder } from "./data-folder.ts";

export interface DataOptions {
  readonly data?: string;
  readonly json?: boolean;
}

/** Opens the database that `serve` would use. */
export function openData({ data }: DataOptions, purpose: Purpose): Promise<Store> {
  const settings = readSettings(process.env, { dataFolder: dataFolder(data) });
  return openStore(settings, purpose, createLog(settings.logLevel));
}

export async function withData<T>(
  options: DataOptions,
  purpose: Purpose,
  work: (store: Store) => Promise<T>,
): Promise<T> {
  const store = await asFailure(openData(options, purpose));
  return asFailure(work(store).finally(() => store.close()));
}
