import { resolve } from "node:path";
import envPaths from "env-paths";

/**
 * Returns the folder given by `--data` or `BOXMAN_DATA`, or else the user's data folder. It is never inside the
 * package.
 */
export function dataFolder(given: string | undefined): string {
  return resolve(given ?? envPaths("boxman", { suffix: "" }).data);
}
