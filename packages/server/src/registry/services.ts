import type { Core } from "../core.ts";

export interface RegistryServices {
  stop(): Promise<void>;
}

export async function startRegistry(_core: Core): Promise<RegistryServices> {
  return { stop: async () => {} };
}
