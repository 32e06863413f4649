import { spawnSync } from "node:child_process";

export const ROOT = new URL("..", import.meta.url);

const NO_TELEMETRY = { TURBO_TELEMETRY_DISABLED: "1", NEXT_TELEMETRY_DISABLED: "1", CHECKPOINT_DISABLE: "1" };

/**
 * Runs a command at the root, with its output on standard error, and exits if it fails.
 * @param {string} command
 */
export function run(command) {
  const env = { ...process.env, ...NO_TELEMETRY };
  const { status } = spawnSync(command, { cwd: ROOT, env, shell: true, stdio: ["ignore", 2, 2] });
  if (status !== 0) process.exit(status ?? 1);
}
