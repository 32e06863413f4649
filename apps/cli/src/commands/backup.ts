import { existsSync } from "node:fs";
import { rename, rm } from "node:fs/promises";
import { dirname } from "node:path";
import { BoxmanError } from "@boxman/engine";
import { restoreBackup, writeBackup } from "@boxman/server/upkeep";
import { asFailure } from "../as-failure.ts";
import { Failure } from "../exit.ts";
import { type DataOptions, openData, withData } from "../stored-data.ts";

export async function backup(file: string, options: DataOptions): Promise<void> {
  if (existsSync(file)) throw new Failure("FILE_EXISTS", `${file} already exists. Name a new file.`);
  if (!existsSync(dirname(file))) throw new BoxmanError("NO_SUCH_FILE", `There is no folder ${dirname(file)}.`);
  // Write under another name first, so that a file with the name that was asked for is always complete.
  const partial = `${file}.${process.pid}.partial`;
  try {
    const rows = await withData(options, "read", (store) => writeBackup(store, partial));
    await rename(partial, file);
    console.log(
      options.json
        ? JSON.stringify({ ok: true, file, rows })
        : `Wrote ${rows} rows to ${file}. It holds secrets: keep it private.`,
    );
  } finally {
    await rm(partial, { force: true });
  }
}

export async function restore(file: string, options: DataOptions): Promise<void> {
  const rows = await asFailure(restoreBackup(file, () => openData(options, "serve")));
  console.log(options.json ? JSON.stringify({ ok: true, rows }) : `Restored ${rows} rows from ${file}.`);
}
