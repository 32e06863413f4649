import { readFile, stat } from "node:fs/promises";
import { BoxmanError } from "@boxman/engine";

const LARGEST_FILE = 64 * 1024 * 1024;

/** A text file that the user named. */
export async function readText(path: string): Promise<string> {
  const found = await stat(path).catch(() => undefined);
  if (!found) throw new BoxmanError("NO_SUCH_FILE", `There is no file ${path}.`);
  if (found.isDirectory()) throw new BoxmanError("NO_SUCH_FILE", `${path} is a folder, not a file.`);
  if (found.size > LARGEST_FILE) throw new BoxmanError("FILE_TOO_LARGE", `${path} is larger than 64 MiB.`);
  return new TextDecoder().decode(await readFile(path));
}
