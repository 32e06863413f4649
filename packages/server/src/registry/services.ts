import { Checker } from "@boxman/packs/checker";
import type { Core } from "../core.ts";
import { Gallery } from "./gallery.ts";
import { Publisher } from "./publisher.ts";
import { Versions } from "./versions.ts";
import { Workbench } from "./workbench.ts";

export interface RegistryServices {
  /** The console validates with it too. */
  readonly checker: Checker;
  readonly versions: Versions;
  readonly publisher: Publisher;
  readonly gallery: Gallery;
  readonly workbench: Workbench;
  stop(): Promise<void>;
}

export async function startRegistry(core: Core): Promise<RegistryServices> {
  const checker = new Checker(core.workerUrl("check"));
  const versions = new Versions(core);
  return {
    checker,
    versions,
    publisher: new Publisher(core, versions, checker),
    gallery: new Gallery(core, versions),
    workbench: new Workbench(core),
    stop: () => checker.close(),
  };
}
