import { spawnSync } from "node:child_process";
import { BOXMAN } from "../apps/cli/test/boxman-path.ts";

const TELL_CPU =
  'data:text/javascript,import{isMainThread as m}from"node:worker_threads";m&&process.on("exit",()=>console.error(JSON.stringify(process.cpuUsage())))';

/** What a whole command takes, starting up included. */
export interface Cost {
  readonly seconds: number;
  /** Of all its threads. */
  readonly cpuSeconds: number;
  /** This is what it printed, if it was asked for JSON. */
  readonly output: string;
}

export function costOf(args: readonly string[], input = "", environment: Record<string, string> = {}): Cost {
  const began = performance.now();
  const { status, stdout, stderr } = spawnSync(process.execPath, ["--import", TELL_CPU, BOXMAN, ...args], {
    input,
    env: { ...process.env, ...environment },
    encoding: "utf8",
    stdio: ["pipe", args.includes("--json") ? "pipe" : "ignore", "pipe"],
  });
  const seconds = (performance.now() - began) / 1000;
  if (status !== 0) throw new Error(`boxman ${args.join(" ")} failed: ${stderr}`);
  // Any lines before the last one tell of progress.
  const { user, system } = JSON.parse(stderr.trim().split("\n").at(-1) ?? "") as NodeJS.CpuUsage;
  return { seconds, cpuSeconds: (user + system) / 1e6, output: stdout ?? "" };
}
