import type { Action, GameEvent } from "@boxman/engine";
import type { Patch } from "@boxman/server";
import { immutableJSONPatch } from "immutable-json-patch";
import { api, type Outputs } from "#api/client.ts";
import { Store } from "#ui/store.ts";
import type { Feed } from "../shell/stage.tsx";
import { type Latest, RECENT_EVENTS } from "./connection.ts";

export interface Step extends Pick<Latest, "view" | "room" | "events"> {
  readonly action: Action;
  /** Its entry in the log. One entry can hold several steps. */
  readonly entry: number;
  /** How many events the table has had, with this step's. */
  readonly told: number;
}

/** A closed table's log. It is read a page at a time, and can be watched while the rest is on its way. */
export class Reel implements Feed {
  readonly latest = new Store<Latest | null>(null);
  readonly steps: Step[] = [];
  readonly progress = new Store({ length: 0, whole: false });
  private readonly id: string;
  private readonly events: GameEvent[] = [];
  /** Where the next page starts; null after the last. */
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

  /** Reads on until there is enough, or no more. */
  async readUntil(enough: () => boolean): Promise<void> {
    while (this.after !== null && !enough()) {
      this.reading ??= this.readPage(this.after).finally(() => {
        this.reading = undefined;
      });
      await this.reading;
    }
  }

  /** Puts a step on the screen, either with all that happens in it or simply as it ended. */
  show(index: number, playedOut: boolean): void {
    const step = this.steps[index];
    if (!step) return;
    const { view, room, events, told } = step;
    this.latest.set({
      seq: index + 1,
      view,
      room,
      events: playedOut ? events : [],
      recent: this.events.slice(Math.max(0, told - RECENT_EVENTS), told),
      moves: [],
      choice: null,
      over: this.after === null && index === this.steps.length - 1,
      player: null,
    });
  }

  private async readPage(after: number | undefined): Promise<void> {
    const page: Outputs["rooms"]["replay"] = await api.rooms.replay.query({ id: this.id, after });
    let view = page.start;
    for (const { seq: entry, action, events, patch } of page.steps) {
      view = immutableJSONPatch(view, patch as Patch);
      this.steps.push({ entry, action, view, events, room: page.room, told: this.events.push(...events) });
    }
    this.after = page.next;
    this.progress.set({ length: this.steps.length, whole: page.next === null });
  }
}
