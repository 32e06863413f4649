import { resolve } from "node:path";
import envPaths from "env-paths";

/** The folder given by `--data` or `BOXMAN_DATA`, or else the user's own data folder. Never inside the package. */
export function dataFolder(given: string | undefined): string {
  return resolve(given ?? envPaths("boxman", { suffix: "" }).data);
}
