import { BoxmanError } from "@boxman/engine";
import type { Core } from "../../core.ts";
import type { Rows, Transaction } from "../../database/store.ts";
import { setDraftState } from "../drafts/draft-row.ts";
import type { Notices } from "../notices.ts";
import type { Publishing } from "../publishing.ts";
import {
  announceStop,
  auditLaunch,
  EVERYONE,
  lastingReason,
  launchIn,
  lockLaunches,
  NAMED,
  type NamedLaunch,
  stopLaunch,
} from "./launch-rows.ts";

export interface LaunchRequest extends Pick<Rows.Launch, "note" | "playerNote" | "share" | "faultLimit"> {
  readonly draft: string;
  /** The revision of the draft that the designer has looked over. */
  readonly revision: number;
  /** When it goes out, in milliseconds since 1970, or null for now. An instant means the same in every time zone. */
  readonly at: number | null;
}

const DAY_MS = 86_400_000;
const FURTHEST_MS = 366 * DAY_MS;

/** Schedules drafts and stages them. Every step checks afresh that its draft may go out. */
export class Launches {
  private readonly core: Core;
  private readonly publishing: Publishing;
  private readonly notices: Notices;

  constructor(core: Core, publishing: Publishing, notices: Notices) {
    this.core = core;
    this.publishing = publishing;
    this.notices = notices;
  }

  /** Returns the id of the launch. Its draft cannot be edited until it stops. */
  async create(authorId: string, { draft: draftId, revision, at, ...plan }: LaunchRequest): Promise<string> {
    if (at === null && plan.share === EVERYONE) throw invalid("To go to everyone now, publish the draft.");
    if (at !== null && at <= Date.now()) throw invalid("That time has passed.");
    if (at !== null && at > Date.now() + FURTHEST_MS) throw invalid("A release can be scheduled a year ahead at most.");
    const { baseId, releaseId } = await this.publishing.prepare(draftId, revision);
    if (plan.share < EVERYONE && (await this.publishing.startsSeason(releaseId, { draftId }))) {
      throw invalid(
        "This upgrade starts a season, which is for every player at once. Publish or schedule it for everyone.",
      );
    }
    return this.change(async (tx) => {
      await this.publishing.takeDraft(tx, draftId, revision, "scheduled");
      const data = { ...plan, draftId, baseId, releaseId, authorId, dueAt: new Date(at ?? Date.now()) };
      const launch = await tx.launch.create({ data: { ...data, state: "scheduled" }, include: NAMED });
      await this.assertMayGoOut(tx, authorId, launch);
      if (at === null) await this.stage(tx, authorId, launch);
      else await auditLaunch(tx, authorId, "schedule", launch, { at: launch.dueAt.toISOString(), share: plan.share });
      return launch;
    });
  }

  /** Sends out a launch whose time has come, or stops it. Any number of processes may call this at once. */
  async fire(launch: NamedLaunch): Promise<void> {
    const { id, authorId, share, dueAt } = launch;
    try {
      // A backup that is restored may hold a schedule that has long been stopped or overtaken.
      if (Date.now() - dueAt.getTime() > DAY_MS)
        throw invalid("No server was running until over a day after its time.");
      if (share === EVERYONE) await this.publish(authorId, launch);
      else {
        await this.change(async (tx) => {
          await launchIn(tx, id, "scheduled");
          await this.assertMayGoOut(tx, authorId, launch);
          await this.stage(tx, null, launch);
          return launch;
        });
      }
    } catch (error) {
      // A process that has lost the race finds that the launch is no longer scheduled, and leaves it alone. One that
      // has just taken another release's changes goes out at the next tick.
      await this.halt(launch, `It could not go out. ${lastingReason(error)}`);
    }
  }

  /** A share never goes down, because nobody who has the staged release is to lose it while the rollout runs. */
  async raise(actorId: string, id: string, share: number): Promise<void> {
    await this.change(async (tx) => {
      const launch = await launchIn(tx, id, "staged");
      if (share <= launch.share) throw new BoxmanError("LAUNCH_CONFLICT", `It is at ${launch.share}% already.`);
      await this.assertMayGoOut(tx, actorId, launch);
      await tx.launch.update({ where: { id }, data: { share } });
      await auditLaunch(tx, actorId, "raise", launch, { from: launch.share, to: share });
      return launch;
    });
  }

  /** Publishes a staged release to everyone, and returns its number. */
  async finish(actorId: string, id: string): Promise<number> {
    return this.publish(actorId, await launchIn(this.core.db, id, "staged"));
  }

  async stop(actorId: string, id: string, reason: string): Promise<void> {
    await this.change(async (tx) => {
      const launch = await launchIn(tx, id, "scheduled", "staged");
      await stopLaunch(tx, actorId, launch, reason);
      return launch;
    });
  }

  /** Stops a launch on the server's own authority, unless it has changed state or taken a hotfix since it was read. */
  async halt(seen: NamedLaunch, reason: string): Promise<void> {
    let stopped = false;
    await this.change(async (tx) => {
      const launch = await launchIn(tx, seen.id);
      stopped = launch.state === seen.state && launch.baseId === seen.baseId;
      if (stopped) await stopLaunch(tx, null, launch, reason);
      return launch;
    });
    if (stopped) announceStop(this.notices, seen, reason);
  }

  /** Throws unless an actor may send a launch to more players. */
  async assertMayGoOut(tx: Transaction, actorId: string | null, { draftId, baseId }: Rows.Launch): Promise<void> {
    await this.publishing.assertLive(tx, baseId);
    await this.publishing.assertCleared(tx, actorId, draftId);
  }

  private async publish(authorId: string | null, launch: NamedLaunch): Promise<number> {
    const { id, draftId, baseId, releaseId, note, playerNote, state } = launch;
    // Load the release first, which throws if this build can no longer play it.
    await this.core.releases.get(releaseId);
    const { number: after } = await this.publishing.assertLive(this.core.db, baseId);
    return this.publishing.makeLive({ releaseId, after, authorId, note, playerNote }, { draftId }, async (tx) => {
      await launchIn(tx, id, state);
      await setDraftState(tx, draftId, "published");
      await this.assertMayGoOut(tx, authorId, launch);
      await tx.launch.update({ where: { id }, data: { state: "published", number: after + 1, endedAt: new Date() } });
      const scheduled = state === "scheduled";
      await auditLaunch(tx, scheduled ? null : authorId, scheduled ? "fire" : "finish", launch, { number: after + 1 });
    });
  }

  private async stage(tx: Transaction, actorId: string | null, launch: NamedLaunch): Promise<void> {
    const other = await tx.launch.findFirst({ where: { state: "staged" }, include: NAMED });
    if (other) {
      throw new BoxmanError(
        "LAUNCH_CONFLICT",
        `"${other.draft.name}" is staged, and only one release can be at a time.`,
      );
    }
    await tx.launch.update({ where: { id: launch.id }, data: { state: "staged", stagedAt: new Date() } });
    await setDraftState(tx, launch.draftId, "staged");
    await auditLaunch(tx, actorId, "stage", launch, { share: launch.share });
  }

  private async change(work: (tx: Transaction) => Promise<Rows.Launch>): Promise<string> {
    const { db, bus } = this.core;
    const { id, draftId } = await db.$transaction(async (tx) => {
      await lockLaunches(tx);
      return work(tx);
    });
    bus.publish("draft", draftId);
    return id;
  }
}

function invalid(message: string): BoxmanError {
  return new BoxmanError("INVALID_REQUEST", message);
}
