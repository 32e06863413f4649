import { type Action, BoxmanError, type GameEvent, type TableCore } from "@boxman/engine";
import { LRUCache } from "lru-cache";
import { isSealed, sealed } from "./board.ts";
import type { Journal, StoredEntry } from "./journal.ts";
import { diff, type Patch } from "./json-patch.ts";
import type { RoomInfo } from "./protocol.ts";
import type { Room } from "./room.ts";
import { stateAfter } from "./snapshot.ts";
import { tableOptions } from "./table-config.ts";
import { withinShare } from "./time-share.ts";

export interface ReplayStep {
  readonly seq: number;
  readonly at: number;
  readonly action: Action;
  readonly events: readonly GameEvent[];
  /** Turns the view before it into the view after. The first step of an entry has the patch for all of its steps. */
  readonly patch: Patch;
}

export interface ReplayPage<V = unknown> {
  readonly room: RoomInfo;
  /** The view before this page's first step. */
  readonly start: V;
  readonly steps: readonly ReplayStep[];
  readonly next: number | null;
}

const BOOKMARK_EVERY = 2_000;
/** How long playing a log again may keep the live tables waiting. */
const TURN_MS = 4;

export function requireClosed(room: Room): void {
  if (isSealed(room.table.config)) throw sealed();
  if (room.table.snapshot.closed) return;
  throw new BoxmanError("TABLE_OPEN", "A table's seed and log are shown to nobody until it is closed.");
}

/** What has happened at tables, read from their logs. */
export class Replays {
  private readonly journal: Journal;
  /** The states where recent pages ended, and some on the way, so that the next need not start from the beginning. */
  private readonly bookmarks = new LRUCache<string, TableCore>({ max: 500 });

  constructor(journal: Journal) {
    this.journal = journal;
  }

  /** Returns the events that a seat was sent, or would have been had it been watching. Of an open table, only a seat may ask. */
  async events(
    room: Room,
    seat: number | undefined,
    after: number,
  ): Promise<{ events: GameEvent[]; next: number | null }> {
    const { snapshot, config } = room.table;
    const member = snapshot.members.find(({ since }) => since === seat);
    // Someone who has left may read a table that has closed, even a sealed one, where theirs was the only seat.
    if (!member && (seat === undefined || !snapshot.closed)) requireClosed(room);
    const from = member && !snapshot.closed ? Math.max(after, member.since - 1) : after;
    const { entries, last } = await this.journal.page(config.id, from);
    const state = room.names.stateOf(snapshot);
    const events = entries.flatMap(({ entry }) =>
      entry.steps.flatMap((step) => room.names.eventsFor(state, step.events, member?.player)),
    );
    return { events, next: last ? null : from + entries.length };
  }

  /** Returns a page of a closed table, as whoever was its host saw it. */
  async page(room: Room, after: number): Promise<ReplayPage> {
    requireClosed(room);
    const { controller, config } = room.table;
    const viewOf = (state: TableCore): unknown => controller.gameView(state, state.host ?? undefined);
    let state = await this.stateAt(room, Math.min(after, room.table.snapshot.seq));
    const start = viewOf(room.names.show(state));
    let view = start;
    const steps: ReplayStep[] = [];
    const { entries, last } = await this.journal.page(config.id, after);
    for await (const stored of inTurns(entries)) {
      const { seq, entry } = stored;
      state = await replayed(room, state, stored);
      const shown = room.names.show(state);
      for (const { action, events } of entry.steps) {
        const before = view;
        view = viewOf(shown);
        const told = room.names.eventsFor(shown, events, state.host ?? undefined);
        steps.push({ seq, at: entry.at, action: room.names.show(action), events: told, patch: diff(before, view) });
      }
    }
    const next = last ? null : after + entries.length;
    if (next !== null) this.bookmarks.set(`${config.id} ${next}`, state);
    return { room: room.info(), start, steps, next };
  }

  private async stateAt(room: Room, last: number): Promise<TableCore> {
    const { controller, config } = room.table;
    const bookmarkAt = (seq: number): TableCore | undefined => this.bookmarks.get(`${config.id} ${seq}`);
    let from = last;
    while (from > 0 && !bookmarkAt(from)) from -= from % BOOKMARK_EVERY || BOOKMARK_EVERY;
    let state = bookmarkAt(from) ?? controller.initialState(tableOptions(config));
    if (from === last) return state;
    for await (const stored of inTurns(this.journal.read(config.id, from))) {
      const { seq } = stored;
      state = await replayed(room, state, stored);
      if (seq % BOOKMARK_EVERY === 0) this.bookmarks.set(`${config.id} ${seq}`, state);
      if (seq === last) break;
    }
    return state;
  }
}

/** Gives way to other work by the clock, since an entry that calls a sandboxed pack costs a hundred that do not. */
async function* inTurns<T>(items: Iterable<T> | AsyncIterable<T>): AsyncGenerator<T> {
  let until = performance.now() + TURN_MS;
  for await (const item of items) {
    yield item;
    if (performance.now() < until) continue;
    await new Promise(setImmediate);
    until = performance.now() + TURN_MS;
  }
}

/** The last state is the stored one, so that a replay of the first release's table ends as that table did. */
function replayed({ table }: Room, state: TableCore, { seq, entry }: StoredEntry): TableCore | Promise<TableCore> {
  if (seq === table.snapshot.seq) return table.snapshot.state;
  return withinShare(table.config.kind, () => stateAfter(table.controller, state, entry));
}
