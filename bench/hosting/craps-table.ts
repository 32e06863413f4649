import { once } from "node:events";
import { type Action, fillIn, type Move } from "@boxman/engine";
import type { Outline, Patch, RoomUpdate } from "@boxman/server";
import { applyPatch } from "@boxman/server/patch";
import { WebSocket } from "ws";
import { type Seated, Visitor } from "../../packages/server/test/visitor.ts";

/** Plays one move at a table, and resolves when its sender has been answered. */
export type PlayMove = () => Promise<unknown>;

export interface BusyTable {
  readonly seats: readonly Seated[];
  readonly play: PlayMove;
  close(): void;
}

const BETS = ["pass", "field", "place-6", "place-8", "come", "hard-6"];

type Followed = Pick<Outline, "seq" | "moves" | "player">;

/**
 * What the page sends and receives. Thousands of these share the machine that is being measured, and their own pauses
 * would count as the server's, so they do without tRPC's client and keep only their moves.
 */
class Player {
  private followed: Followed | undefined;
  private readonly socket: WebSocket;
  private readonly seat: Seated;
  private answer: ((error: unknown) => void) | undefined;
  private calls = 0;

  constructor(url: string, seat: Seated) {
    this.seat = seat;
    this.socket = new WebSocket(`${url.replace("http", "ws")}/api/ws`);
    this.socket.on("message", (data) => {
      const { id, result, error } = JSON.parse(String(data));
      const update: RoomUpdate | undefined = id === 0 ? result.data : undefined;
      if (update) this.follow(update);
      if (id !== 0) this.answer?.(error);
    });
  }

  async watch(): Promise<void> {
    await once(this.socket, "open");
    this.socket.send(
      JSON.stringify({ id: 0, method: "subscription", params: { path: "rooms.watch", input: this.seat } }),
    );
    await this.reach(1);
  }

  async reach(seq: number): Promise<readonly Move[]> {
    while (!this.followed || this.followed.seq < seq) await once(this.socket, "message");
    return fillIn(this.followed.moves, this.followed.player ?? "");
  }

  act(action: Action): Promise<void> {
    const input = { ...this.seat, action, idempotencyKey: crypto.randomUUID() };
    this.socket.send(JSON.stringify({ id: ++this.calls, method: "mutation", params: { path: "rooms.act", input } }));
    return new Promise((resolve, reject) => {
      this.answer = (error) => (error ? reject(new Error(JSON.stringify(error))) : resolve());
    });
  }

  close(): void {
    this.socket.terminate();
  }

  private follow(update: RoomUpdate): void {
    if ("outline" in update) {
      const { seq, moves, player } = update.outline;
      this.followed = { seq, moves, player };
      return;
    }
    const { seq = [this.followed?.seq], moves = {} } = update.patch as Record<string, Patch>;
    this.followed = applyPatch(this.followed, { seq, moves });
  }
}

/** Two bettors at free-play craps: each bets, then the shooter rolls. Each may be on a server of their own. */
export async function crapsTable(url: string, otherUrl: string = url): Promise<BusyTable> {
  const visitor = new Visitor(url);
  const ann = await visitor.open();
  const seats = [ann, await visitor.join(ann.id, "Bo")] as const;
  const [shooter, other] = [new Player(url, seats[0]), new Player(otherUrl, seats[1])];
  await Promise.all([shooter.watch(), other.watch()]);
  let seq = 2;
  let turn = 0;
  const find = (moves: readonly Move[], type: string, betId?: string): Move | undefined =>
    moves.find(({ action, enabled }) => enabled && action.type === type && action.betId === betId);
  return {
    seats,
    async play() {
      for (;;) {
        const step = turn++ % 3;
        const player = step === 1 ? other : shooter;
        const moves = await player.reach(seq);
        const move =
          find(moves, "START_ROUND") ??
          (step === 2
            ? find(moves, "ROLL")
            : (find(moves, "PLACE_BET", BETS[turn % 7]) ?? find(moves, "PLACE_BET", "field")));
        if (!move) continue;
        seq++;
        return player.act(move.action);
      }
    },
    close() {
      shooter.close();
      other.close();
    },
  };
}
