import { Checker } from "@boxman/packs/checker";
import type { Core } from "../core.ts";
import { DevPack } from "./dev-pack.ts";
import { seedExamples } from "./examples.ts";
import { Gallery } from "./gallery.ts";
import { Publisher } from "./publisher.ts";
import { Versions } from "./versions.ts";

export interface RegistryServices {
  /** The console uses this checker too. */
  readonly checker: Checker;
  readonly versions: Versions;
  readonly publisher: Publisher;
  readonly gallery: Gallery;
  readonly devPack: DevPack;
  stop(): Promise<void>;
}

export async function startRegistry(core: Core): Promise<RegistryServices> {
  const checker = new Checker(core.workerUrl("check"));
  const versions = new Versions(core);
  const publisher = new Publisher(core, versions, checker);
  await seedExamples(core.db, publisher, core.examples ?? []);
  return {
    checker,
    versions,
    publisher,
    gallery: new Gallery(core, versions),
    devPack: new DevPack(core),
    stop: () => checker.close(),
  };
}
