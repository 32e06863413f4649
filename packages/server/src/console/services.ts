import type { Core } from "../core.ts";
import type { RegistryServices } from "../registry/services.ts";

export interface ConsoleServices {
  stop(): Promise<void>;
}

export async function startConsole(_core: Core, _registry: RegistryServices): Promise<ConsoleServices> {
  return { stop: async () => {} };
}
