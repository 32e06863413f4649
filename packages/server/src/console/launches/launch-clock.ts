import { setTimeout as sleep } from "node:timers/promises";
import type { Core } from "../../core.ts";
import type { EditableReleases } from "../editable-releases.ts";
import { slices } from "../slices.ts";
import { NAMED, type NamedLaunch } from "./launch-rows.ts";
import type { Launches } from "./launches.ts";
import { newContent } from "./new-content.ts";

const TICK_MS = 1000;
const IDS_PER_QUERY = 400;
const CULPRITS_NAMED = 3;

/**
 * Fires the launches that are due, and stops a rollout whose new content faults. Every process runs one. All that it
 * knows is in the database, so whatever a killed process left undone is done at another's next tick.
 */
export class LaunchClock {
  private readonly core: Core;
  private readonly editables: EditableReleases;
  private readonly launches: Launches;
  private readonly stopping = new AbortController();
  private running: Promise<void> | undefined;
  /** Names the rollout and its number of faults when they were last looked through. */
  private examined = "";

  constructor(core: Core, editables: EditableReleases, launches: Launches) {
    this.core = core;
    this.editables = editables;
    this.launches = launches;
  }

  start(): void {
    this.running = this.run();
  }

  async stop(): Promise<void> {
    this.stopping.abort();
    await this.running;
  }

  async tick(): Promise<void> {
    const due = await this.core.db.launch.findMany({
      where: { OR: [{ state: "staged" }, { state: "scheduled", dueAt: { lte: new Date() } }] },
      orderBy: [{ dueAt: "asc" }, { createdAt: "asc" }],
      include: NAMED,
    });
    for (const launch of due) if (launch.state === "staged") await this.watchFaults(launch);
    for (const launch of due) if (launch.state === "scheduled") await this.launches.fire(launch);
  }

  private async run(): Promise<void> {
    const { signal } = this.stopping;
    let failing = false;
    while (await sleep(TICK_MS, true, { signal }).catch(() => false)) {
      try {
        await this.tick();
        failing = false;
      } catch (err) {
        if (!failing) this.core.log.warn({ err }, "Could not attend to scheduled and staged releases. Trying again");
        failing = true;
      }
    }
  }

  private async watchFaults(launch: NamedLaunch): Promise<void> {
    const { db } = this.core;
    const since = { createdAt: { gte: launch.stagedAt ?? launch.dueAt } };
    const count = await db.fault.count({ where: since });
    const examined = `${launch.id} ${launch.releaseId} ${count}`;
    if (count === 0 || examined === this.examined) return;
    const { editables } = this;
    const ids = await newContent(await editables.released(launch.baseId), await editables.released(launch.releaseId));
    const [players, culprits] = [new Set<string | undefined>(), new Set<string>()];
    for await (const slice of slices(ids, IDS_PER_QUERY)) {
      const faults = await db.fault.findMany({
        where: {
          ...since,
          room: { rollout: { launchId: launch.id, staged: true } },
          // A mode's id is its tables' profile, and anything that faults in a new mode counts.
          OR: [{ productId: { in: slice } }, { room: { profile: { in: slice } } }],
        },
        select: { productId: true, code: true, room: { select: { rollout: { select: { player: true } } } } },
      });
      for (const { productId, code, room } of faults) {
        players.add(room.rollout?.player);
        culprits.add(`${productId} (${code})`);
      }
    }
    if (players.size >= launch.faultLimit) {
      const who = players.size === 1 ? "A player" : `${players.size} players`;
      const named = [...culprits].slice(0, CULPRITS_NAMED).join(", ");
      await this.launches.halt(launch, `${who} met a fault in its new content: ${named}.`);
    }
    this.examined = examined;
  }
}
