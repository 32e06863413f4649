import { Lab } from "@boxman/lab";
import type { Core } from "../core.ts";
import type { RegistryServices } from "../registry/services.ts";
import { Drafts } from "./drafts/drafts.ts";
import { offerUpgrade } from "./drafts/upgrade.ts";
import { Editions } from "./editions.ts";
import { Experiments } from "./experiments.ts";
import { Insights } from "./insights.ts";
import { Publishing } from "./publishing.ts";
import { Reviews } from "./reviews.ts";
import { Validation } from "./validation.ts";
import { Workshop } from "./workshop/workshop.ts";

export interface ConsoleServices {
  readonly lab: Lab;
  readonly workshop: Workshop;
  readonly editions: Editions;
  readonly drafts: Drafts;
  readonly validation: Validation;
  readonly publishing: Publishing;
  readonly experiments: Experiments;
  readonly reviews: Reviews;
  readonly insights: Insights;
  stop(): Promise<void>;
}

export async function startConsole(core: Core, { checker }: RegistryServices): Promise<ConsoleServices> {
  const host = { games: core.games, builtIn: core.builtIn.packs, worker: core.workerUrl("lab") };
  const lab = new Lab({ ...host, background: { niceness: core.settings.limits.labNiceness } });
  const solver = new Lab({ ...host, threads: 1 });
  const workshop = new Workshop(core.workerUrl("console"));
  const editions = new Editions(core, workshop);
  await offerUpgrade(core, editions);
  const drafts = new Drafts(core, editions);
  const validation = new Validation(editions, checker);
  return {
    lab,
    workshop,
    editions,
    drafts,
    validation,
    publishing: new Publishing(core, editions, drafts, validation),
    experiments: new Experiments(core, lab, solver),
    reviews: new Reviews(core.db, editions),
    insights: new Insights(core.db),
    async stop() {
      await Promise.all([lab.close(), solver.close(), workshop.close()]);
    },
  };
}
