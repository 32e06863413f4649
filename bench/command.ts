import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";

const BOXMAN = fileURLToPath(new URL("../bin/boxman.js", import.meta.url));

/** What the built command prints. */
export function boxman(args: readonly string[], input = ""): string {
  return execFileSync(process.execPath, [BOXMAN, ...args], { input, encoding: "utf8", maxBuffer: 1 << 30 });
}

export function boxmanJson<T>(args: readonly string[]): T {
  return JSON.parse(boxman([...args, "--json"])) as T;
}
