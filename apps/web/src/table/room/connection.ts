import type { Action, GameEvent } from "@boxman/engine";
import type { Frame as RoomFrame, RoomUpdate, StateFrame } from "@boxman/server";
import { frameOf } from "@boxman/server/frame";
import { immutableJSONPatch } from "immutable-json-patch";
import { api, idempotencyKey, refusalOf } from "#api/client.ts";
import { Store } from "#ui/store.ts";
import { toast } from "#ui/toast.tsx";
import { recall, remember } from "./tab-storage.ts";
import { loadTableAssets, type TableAssets } from "./table-assets.ts";

export interface FeedFrame extends RoomFrame {
  readonly events: readonly GameEvent[];
  readonly recent: readonly GameEvent[];
}

export const RECENT_EVENTS = 400;
const RECENT_ACTIONS = 60;
const SLOW_MS = 400;

function recentOf(earlier: readonly GameEvent[], events: readonly GameEvent[]): GameEvent[] {
  return [...earlier, ...events].slice(-RECENT_EVENTS);
}

interface Outgoing {
  readonly action: Action;
  readonly idempotencyKey: string;
}

/**
 * Connects one player or onlooker to a table. It recovers from a dropped socket, a server restart and a page reload.
 */
export class Connection {
  readonly latest = new Store<FeedFrame | null>(null);
  readonly online = new Store(false);
  /** This is true while a move has waited for its answer for long enough that the player may wonder. */
  readonly slow = new Store(false);
  readonly failure = new Store<Error | null>(null);
  readonly id: string;
  readonly token: string | undefined;
  /** This is loaded before `latest` gets its first frame. */
  assets: TableAssets | undefined;
  private known: StateFrame | undefined;
  /**
   * These actions have not been answered yet. They are stored for the tab, so that a reload sends the same keys again.
   */
  private outbox: Outgoing[] = [];
  private lastAnswered: Promise<unknown> = Promise.resolve();

  constructor(id: string, token: string | undefined) {
    this.id = id;
    this.token = token;
  }

  /** Starts to follow the table, and returns a function that stops following it. */
  open(): () => void {
    let taken = Promise.resolve();
    const watching = api.rooms.watchState.subscribe(
      { id: this.id, token: this.token, paced: true },
      {
        onData: (update) => {
          this.online.set(true);
          // The first update has to wait for the game's code, and the others wait their turn behind it.
          taken = taken.then(() => this.take(update as RoomUpdate<StateFrame>)).catch(this.failure.set);
        },
        onConnectionStateChange: ({ state }) => state === "connecting" && this.online.set(false),
        onError: this.failure.set,
      },
    );
    for (const outgoing of recall<Outgoing[]>(`outbox:${this.id}`) ?? []) this.deliver(outgoing);
    return () => watching.unsubscribe();
  }

  readonly send = async (action: Action): Promise<boolean> => {
    if (!this.online.get()) {
      toast("The table is out of reach. It will pick up where it was.", "bad");
      return false;
    }
    // A second press on a bet adds another cheque. Any other action is not sent again while it waits.
    const twice = this.outbox.some((each) => JSON.stringify(each.action) === JSON.stringify(action));
    return (!twice || action.type === "PLACE_BET") && this.deliver({ action, idempotencyKey: idempotencyKey() });
  };

  /** Fetches every event that this seat has been sent since an action. */
  readonly history = async (since?: number): Promise<GameEvent[]> => {
    const events: GameEvent[] = [];
    for (let after: number | null | undefined = since; after !== null; ) {
      const page: { events: readonly GameEvent[]; next: number | null } = await api.rooms.events.query({
        id: this.id,
        token: this.token,
        after,
      });
      events.push(...page.events);
      after = page.next;
    }
    return events;
  };

  private async take(update: RoomUpdate<StateFrame>): Promise<void> {
    if (
      "frame" in update &&
      update.build !== document.documentElement.dataset.build &&
      recall("reloaded-for") !== update.build
    ) {
      // This page's rules may differ from the server's. It reloads only once for each build, so that it cannot loop.
      remember("reloaded-for", update.build);
      location.reload();
      return new Promise(() => {});
    }
    this.known = "frame" in update ? update.frame : immutableJSONPatch<StateFrame>(this.known, update.patch);
    this.assets ??= await loadTableAssets(this.known.room);
    const frame = frameOf(this.assets.reader, this.known);
    if ("frame" in update) return void this.resume(frame);
    const { events } = update;
    this.latest.set({ ...frame, events, recent: recentOf(this.latest.get()?.recent ?? [], events) });
  }

  /** Shows a whole frame, and then fetches the events that led up to it, unless play has moved on by then. */
  private async resume(frame: RoomFrame): Promise<void> {
    this.latest.set({ ...frame, events: [], recent: [] });
    // Only someone with a seat may read the history of an open table.
    if (frame.player === null && !frame.room.closed) return;
    const missed = await this.history(Math.max(0, frame.seq - RECENT_ACTIONS)).catch(() => []);
    const latest = this.latest.get();
    if (latest?.seq === frame.seq) this.latest.set({ ...latest, events: [], recent: recentOf([], missed) });
  }

  private keep(outbox: Outgoing[]): void {
    this.outbox = outbox;
    remember(`outbox:${this.id}`, outbox);
    if (outbox.length === 0) this.slow.set(false);
  }

  /** Sends actions one at a time, since a retry could otherwise overtake an earlier action. */
  private deliver(outgoing: Outgoing): Promise<boolean> {
    this.keep([...this.outbox, outgoing]);
    setTimeout(() => this.outbox.includes(outgoing) && this.slow.set(true), SLOW_MS);
    const answered = this.lastAnswered
      .then(() => api.rooms.act.mutate({ id: this.id, token: this.token ?? "", ...outgoing }))
      .then(
        () => true,
        (error: Error) => {
          if (refusalOf(error) === "SIGNED_OUT") this.failure.set(error);
          else toast(error.message, "bad");
          return false;
        },
      )
      .finally(() => this.keep(this.outbox.filter((each) => each !== outgoing)));
    this.lastAnswered = answered;
    return answered;
  }
}
