import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { onTestFinished } from "vitest";
import { BOXMAN } from "./boxman-path.ts";

export const PLAIN_OUTPUT = { ...process.env, NO_COLOR: "1" };

export interface Ran {
  readonly status: number | null;
  readonly stdout: string;
  readonly stderr: string;
}

/** Runs the built command to its end, with some lines as its input. */
export function boxman(args: readonly string[], lines: readonly string[] = []): Ran {
  const input = lines.map((line) => `${line}\n`).join("");
  return spawnSync(process.execPath, [BOXMAN, ...args], {
    input,
    env: PLAIN_OUTPUT,
    encoding: "utf8",
    maxBuffer: 1 << 28,
  });
}

/** Makes a folder that is removed when the test ends. */
export function scratchFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), "boxman-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}
