import { readFile, stat } from "node:fs/promises";
import { BoxmanError } from "@boxman/engine";

/** Reads a text file that the user named. */
export async function readText(path: string, largestMiB?: number): Promise<string> {
  return new TextDecoder().decode(await readBytes(path, largestMiB));
}

export async function readBytes(path: string, largestMiB = 64): Promise<Uint8Array> {
  const found = await stat(path).catch(() => undefined);
  if (!found) throw new BoxmanError("NO_SUCH_FILE", `There is no file ${path}.`);
  if (found.isDirectory()) throw new BoxmanError("NO_SUCH_FILE", `${path} is a folder, not a file.`);
  if (found.size > largestMiB * 2 ** 20) {
    throw new BoxmanError("FILE_TOO_LARGE", `${path} is larger than ${largestMiB} MiB.`);
  }
  return readFile(path);
}
