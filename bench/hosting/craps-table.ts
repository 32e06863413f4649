import { once } from "node:events";
import { DEFAULT_REGISTRY, PROFILES } from "@boxman/catalog";
import { craps, type TableState } from "@boxman/craps";
import type { Action, Played, Refused } from "@boxman/engine";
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
const UPDATE = Buffer.from('{"id":0,');
const controller = craps.controller(DEFAULT_REGISTRY, PROFILES.standard);

/**
 * What the page sends and receives. Thousands of these share the machine that is being measured, and their own pauses
 * would count as the server's, so they take in each update without reading it.
 */
class Player {
  private readonly socket: WebSocket;
  private readonly seat: Seated;
  private answer: ((error: unknown) => void) | undefined;
  private calls = 0;

  constructor(url: string, seat: Seated) {
    this.seat = seat;
    this.socket = new WebSocket(`${url.replace("http", "ws")}/api/ws`);
    this.socket.on("message", (data: Buffer) => {
      if (UPDATE.compare(data, 0, UPDATE.length) !== 0) this.answer?.(JSON.parse(String(data)).error);
    });
  }

  async watch(): Promise<void> {
    await once(this.socket, "open");
    this.socket.send(
      JSON.stringify({ id: 0, method: "subscription", params: { path: "rooms.watchState", input: this.seat } }),
    );
    const [first] = await once(this.socket, "message");
    if (JSON.parse(String(first)).error) throw new Error(String(first));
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
}

function stateOf(played: Played<TableState> | Refused): TableState {
  if (!played.ok) throw new Error(played.message);
  return played.state;
}

/** Each bets, then Ann rolls. It is worked out ahead, on the table's seed, so that the clients have nothing to decide. */
function script(seed: string, length: number): Action[] {
  let state = stateOf(controller.open({ seed }, "Ann", "free"));
  state = stateOf(controller.play(state, { type: "JOIN_TABLE", player: "Bo", role: "bettor" }));
  const actions: Action[] = [];
  for (let turn = 0; actions.length < length; turn++) {
    const player = turn % 3 === 1 ? "Bo" : "Ann";
    const find = (type: string, betId?: string): Action | undefined =>
      controller.moves(state, player, [type], betId ? [betId] : undefined).find(({ enabled }) => enabled)?.action;
    const action =
      find("START_ROUND") ??
      (turn % 3 === 2 ? find("ROLL") : (find("PLACE_BET", BETS[turn % 7] ?? "field") ?? find("PLACE_BET", "field")));
    if (!action) continue;
    state = stateOf(controller.act(state, player, action));
    actions.push({ ...action, player });
  }
  return actions;
}

/** Two bettors at free-play craps, on a seed of their own, who can make this many moves. */
export async function crapsTable(url: string, moves: number): Promise<BusyTable> {
  const seed = crypto.randomUUID();
  const visitor = new Visitor(url);
  const host = await visitor.open({ seed });
  return busyTable(url, [host, await visitor.join(host.id, "Bo")], script(seed, moves));
}

/** Sends the same moves as `crapsTable` to a server that has no tables to open. */
export function emptyTable(url: string, moves: number): Promise<BusyTable> {
  const seat = { id: crypto.randomUUID(), token: crypto.randomUUID() };
  return busyTable(url, [seat, seat], script(seat.id, moves));
}

async function busyTable(url: string, seats: readonly [Seated, Seated], moves: readonly Action[]): Promise<BusyTable> {
  const actions = moves.values();
  const [ann, bo] = [new Player(url, seats[0]), new Player(url, seats[1])];
  await Promise.all([ann.watch(), bo.watch()]);
  return {
    seats,
    play() {
      const action = actions.next().value as Action;
      return (action.player === "Bo" ? bo : ann).act(action);
    },
    close() {
      ann.close();
      bo.close();
    },
  };
}
