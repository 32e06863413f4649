import { Checker } from "@boxman/packs/checker";
import type { Core } from "../core.ts";

export interface RegistryServices {
  /** The console validates with it too. */
  readonly checker: Checker;
  stop(): Promise<void>;
}

export async function startRegistry(core: Core): Promise<RegistryServices> {
  const checker = new Checker(core.workerUrl("check"));
  return { checker, stop: () => checker.close() };
}
