import type { Action, GameEvent } from "@boxman/engine";
import type { Frame as RoomFrame, RoomUpdate } from "@boxman/server";
import { Follower } from "@boxman/server/follower";
import { api, idempotencyKey, refusalOf } from "#api/client.ts";
import { Store } from "#ui/store.ts";
import { toast } from "#ui/toast.tsx";
import { recall, remember } from "./tab-storage.ts";

export interface Latest extends RoomFrame {
  readonly events: readonly GameEvent[];
  readonly recent: readonly GameEvent[];
  readonly recalling?: boolean;
}

export const RECENT_EVENTS = 400;
const RECENT_ACTIONS = 60;

function recentOf(earlier: readonly GameEvent[], events: readonly GameEvent[]): GameEvent[] {
  return [...earlier, ...events].slice(-RECENT_EVENTS);
}

interface Outgoing {
  readonly action: Action;
  readonly idempotencyKey: string;
}

/** One seat's line to a table, or an onlooker's. It outlasts a dropped socket, a restart and a refresh. */
export class Connection {
  readonly latest = new Store<Latest | null>(null);
  readonly online = new Store(false);
  readonly failure = new Store<Error | null>(null);
  readonly id: string;
  readonly token: string | undefined;
  /** Sent or about to be, and not yet answered. It is kept for the tab, so that a refresh sends the same keys again. */
  private outbox: Outgoing[] = [];
  private lastAnswered: Promise<unknown> = Promise.resolve();

  constructor(id: string, token: string | undefined) {
    this.id = id;
    this.token = token;
  }

  /** Starts to follow the table, and gives the way to stop. */
  open(): () => void {
    const follower = new Follower();
    const watching = api.rooms.watch.subscribe(
      { id: this.id, token: this.token },
      {
        onData: (update) => {
          this.online.set(true);
          const frame = follower.take(update as RoomUpdate);
          if ("outline" in update) return void this.resume(frame);
          const { events } = update;
          const before = this.latest.get() as Latest;
          // Word of who is present is no new action, and can come before what is being recalled.
          const recalling = before.recalling && before.seq === frame.seq;
          this.latest.set({ ...frame, events, recent: recentOf(before.recent, events), recalling });
        },
        onConnectionStateChange: ({ state }) => state === "connecting" && this.online.set(false),
        onError: this.failure.set,
      },
    );
    for (const outgoing of recall<Outgoing[]>(`outbox:${this.id}`) ?? []) this.deliver(outgoing);
    return () => watching.unsubscribe();
  }

  readonly send = async (action: Action, { quietly = false } = {}): Promise<boolean> => {
    if (!this.online.get()) {
      toast("The table is out of reach. It will pick up where it was.", "bad");
      return false;
    }
    // A second click on a spot of the felt means more of it; on anything else it is a slip of the finger.
    const twice = this.outbox.some((each) => JSON.stringify(each.action) === JSON.stringify(action));
    return (
      (!twice || action.type === "PLACE_BET") && this.deliver({ action, idempotencyKey: idempotencyKey() }, quietly)
    );
  };

  /** Every event that this seat has been sent since an action. */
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

  /** Takes a whole frame, and then recalls what led up to it, unless play has moved on by then. */
  private async resume(frame: RoomFrame): Promise<void> {
    // Only a seat may read back through an open table.
    const recalling = frame.player !== null || frame.room.closed;
    this.latest.set({ ...frame, events: [], recent: [], recalling });
    if (!recalling) return;
    const missed = await this.history(Math.max(0, frame.seq - RECENT_ACTIONS)).catch(() => []);
    const latest = this.latest.get();
    if (latest?.seq === frame.seq)
      this.latest.set({ ...latest, events: [], recent: recentOf([], missed), recalling: false });
  }

  private keep(outbox: Outgoing[]): void {
    this.outbox = outbox;
    remember(`outbox:${this.id}`, outbox);
  }

  /** One at a time, since a retry could otherwise overtake an earlier action. */
  private deliver(outgoing: Outgoing, quietly = false): Promise<boolean> {
    this.keep([...this.outbox, outgoing]);
    const answered = this.lastAnswered
      .then(() => api.rooms.act.mutate({ id: this.id, token: this.token ?? "", ...outgoing }))
      .then(
        () => true,
        (error: Error) => {
          if (refusalOf(error) === "SIGNED_OUT") this.failure.set(error);
          else if (!quietly) toast(error.message, "bad");
          return false;
        },
      )
      .finally(() => this.keep(this.outbox.filter((each) => each !== outgoing)));
    this.lastAnswered = answered;
    return answered;
  }
}
