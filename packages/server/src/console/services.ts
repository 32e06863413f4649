import { EventEmitter } from "node:events";
import { Lab } from "@boxman/lab";
import type { Core } from "../core.ts";
import { mailNotices } from "../mail/notify.ts";
import type { RegistryServices } from "../registry/services.ts";
import { DraftReviews } from "./approval/draft-reviews.ts";
import { Comparisons } from "./comparisons.ts";
import { Drafts } from "./drafts/drafts.ts";
import { EditableReleases } from "./editable-releases.ts";
import { Experiments } from "./experiments.ts";
import { Insights } from "./insights.ts";
import { LaunchClock } from "./launches/launch-clock.ts";
import { Launches } from "./launches/launches.ts";
import { RolloutReports } from "./launches/rollout-reports.ts";
import type { Notices } from "./notices.ts";
import { Publishing } from "./publishing.ts";
import { Reviews } from "./reviews.ts";
import { ConsoleThread } from "./thread/console-thread.ts";
import { Upgrades } from "./upgrade/upgrades.ts";
import { Validation } from "./validation.ts";

export interface ConsoleServices {
  readonly lab: Lab;
  readonly thread: ConsoleThread;
  readonly editables: EditableReleases;
  readonly drafts: Drafts;
  readonly validation: Validation;
  readonly publishing: Publishing;
  readonly upgrades: Upgrades;
  readonly draftReviews: DraftReviews;
  readonly launches: Launches;
  readonly launchClock: LaunchClock;
  readonly rolloutReports: RolloutReports;
  readonly notices: Notices;
  readonly comparisons: Comparisons;
  readonly experiments: Experiments;
  readonly reviews: Reviews;
  readonly insights: Insights;
  stop(): Promise<void>;
}

export async function startConsole(core: Core, { checker }: RegistryServices): Promise<ConsoleServices> {
  const host = { games: core.games, builtIn: core.builtIn.packs, worker: core.workerUrl("lab") };
  const lab = new Lab({ ...host, background: { niceness: core.settings.limits.labNiceness } });
  const solver = new Lab({ ...host, threads: 1 });
  const thread = new ConsoleThread(core.workerUrl("console"));
  const editables = new EditableReleases(core, thread);
  const drafts = new Drafts(core, editables);
  const validation = new Validation(core.db, editables, checker);
  const notices: Notices = new EventEmitter();
  mailNotices(core, notices);
  const publishing = new Publishing(core, editables, drafts, validation, notices);
  const upgrades = await Upgrades.start(core, editables, drafts, publishing);
  const launches = new Launches(core, publishing, notices);
  const launchClock = new LaunchClock(core, editables, launches);
  launchClock.start();
  return {
    lab,
    thread,
    editables,
    drafts,
    validation,
    publishing,
    upgrades,
    draftReviews: new DraftReviews(core, notices),
    launches,
    launchClock,
    rolloutReports: new RolloutReports(core),
    notices,
    comparisons: new Comparisons(editables, drafts, thread),
    experiments: new Experiments(core, lab, solver),
    reviews: new Reviews(core.db, editables, thread),
    insights: new Insights(core.db),
    async stop() {
      await launchClock.stop();
      await Promise.all([lab.close(), solver.close(), thread.close()]);
    },
  };
}
