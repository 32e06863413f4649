import type { Action, GameEvent } from "@boxman/engine";
import type { Patch } from "@boxman/server";
import { immutableJSONPatch } from "immutable-json-patch";
import { api, type Outputs } from "#api/client.ts";
import { Store } from "#ui/store.ts";
import type { Feed } from "../shell/table-screen.tsx";
import { type FeedFrame, RECENT_EVENTS } from "./connection.ts";

export interface Step extends Pick<FeedFrame, "view" | "room" | "events"> {
  readonly action: Action;
  /** This is the number of the step's entry in the log. One entry can hold several steps. */
  readonly entry: number;
  /** This counts the table's events up to and including this step's. */
  readonly eventCount: number;
}

/** Reads a closed table's log one page at a time, so that a replay can start before all of it has loaded. */
export class ReplayLog implements Feed {
  readonly latest = new Store<FeedFrame | null>(null);
  readonly steps: Step[] = [];
  readonly progress = new Store({ length: 0, whole: false });
  private readonly id: string;
  private readonly events: GameEvent[] = [];
  /** The next page starts after this entry. It is null once the last page has been read. */
  private after: number | null | undefined;
  private reading: Promise<void> | undefined;

  constructor(id: string) {
    this.id = id;
  }

  readonly send = async (): Promise<boolean> => false;

  readonly history = async (): Promise<readonly GameEvent[]> => {
    await this.readUntil(() => false);
    return this.events;
  };

  /** Reads pages until `enough` returns true or the log ends. */
  async readUntil(enough: () => boolean): Promise<void> {
    while (this.after !== null && !enough()) {
      this.reading ??= this.readPage(this.after).finally(() => {
        this.reading = undefined;
      });
      await this.reading;
    }
  }

  /** Puts a step on the screen. Its events are animated only if `animated` is true. */
  show(index: number, animated: boolean): void {
    const step = this.steps[index];
    if (!step) return;
    const { view, room, events, eventCount } = step;
    this.latest.set({
      seq: index + 1,
      view,
      room,
      events: animated ? events : [],
      recent: this.events.slice(Math.max(0, eventCount - RECENT_EVENTS), eventCount),
      moves: [],
      choice: null,
      over: this.after === null && index === this.steps.length - 1,
      player: null,
      removed: false,
    });
  }

  private async readPage(after: number | undefined): Promise<void> {
    const page: Outputs["rooms"]["replay"] = await api.rooms.replay.query({ id: this.id, after });
    let view = page.start;
    for (const { seq: entry, action, events, patch } of page.steps) {
      view = immutableJSONPatch(view, patch as Patch);
      this.steps.push({ entry, action, view, events, room: page.room, eventCount: this.events.push(...events) });
    }
    this.after = page.next;
    this.progress.set({ length: this.steps.length, whole: page.next === null });
  }
}
