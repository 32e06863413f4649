import { type Action, BoxmanError, type GameEvent, type TableCore, visibleEvents } from "@boxman/engine";
import { LRUCache } from "lru-cache";
import { tableOptions } from "./charter.ts";
import { diff } from "./diff.ts";
import type { Journal } from "./journal.ts";
import type { Patch } from "./patch.ts";
import type { RoomInfo } from "./protocol.ts";
import type { Room } from "./room.ts";
import { rerunStep } from "./standing.ts";

export interface ReplayStep {
  readonly seq: number;
  readonly at: number;
  readonly action: Action;
  readonly events: readonly GameEvent[];
  /** From the view before it to the view after. */
  readonly patch: Patch;
}

export interface ReplayPage<V = unknown> {
  readonly room: RoomInfo;
  /** The view before this page's first step. */
  readonly start: V;
  readonly steps: readonly ReplayStep[];
  readonly next: number | null;
}

export function requireClosed(room: Room): void {
  if (room.table.standing.closed) return;
  throw new BoxmanError("TABLE_OPEN", "A table's seed and log are shown to nobody until it is closed.");
}

/** What has happened at tables, read from their logs. */
export class Replays {
  private readonly journal: Journal;
  /** Where recent pages ended, so that the next need not start from the beginning. */
  private readonly bookmarks = new LRUCache<string, TableCore>({ max: 500 });

  constructor(journal: Journal) {
    this.journal = journal;
  }

  /** The events that a seat was sent, or would have been had it been watching. Of an open table, only a seat may ask. */
  async events(
    room: Room,
    seat: number | undefined,
    after: number,
  ): Promise<{ events: GameEvent[]; next: number | null }> {
    const { standing, charter } = room.table;
    const member = standing.members.find(({ since }) => since === seat);
    if (!member) requireClosed(room);
    const from = member && !standing.closed ? Math.max(after, member.since - 1) : after;
    const { entries, last } = await this.journal.page(charter.id, from);
    const events = entries.flatMap(({ entry }) =>
      entry.steps.flatMap((step) => visibleEvents(step.events, member?.player)),
    );
    return { events, next: last ? null : from + entries.length };
  }

  /** A closed table as whoever was its host saw it. A view is not in the log, so the actions are played again. */
  async page(room: Room, after: number): Promise<ReplayPage> {
    requireClosed(room);
    const { controller, charter } = room.table;
    const viewOf = (state: TableCore): unknown =>
      controller.game.view(controller.table(state), state.host ?? undefined);
    let state = await this.stateAfter(room, after);
    const start = viewOf(state);
    let view = start;
    const steps: ReplayStep[] = [];
    const { entries, last } = await this.journal.page(charter.id, after);
    for (const { seq, entry } of entries) {
      for (const step of entry.steps) {
        const before = view;
        state = rerunStep(controller, state, step, seq);
        view = viewOf(state);
        steps.push({ seq, at: entry.at, ...step, patch: JSON.parse(diff(before, view) || "{}") });
      }
      if (seq % 50 === 0) await new Promise(setImmediate);
    }
    const next = last ? null : after + entries.length;
    if (next !== null) this.bookmarks.set(`${charter.id} ${next}`, state);
    return { room: room.frame(undefined).room, start, steps, next };
  }

  private async stateAfter({ table: { controller, charter } }: Room, last: number): Promise<TableCore> {
    const bookmark = this.bookmarks.get(`${charter.id} ${last}`);
    let state = bookmark ?? controller.initialState(tableOptions(charter));
    if (bookmark || last === 0) return state;
    for await (const { seq, entry } of this.journal.read(charter.id, 0)) {
      if (seq > last) break;
      for (const step of entry.steps) state = rerunStep(controller, state, step, seq);
    }
    return state;
  }
}
