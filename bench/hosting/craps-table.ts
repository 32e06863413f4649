import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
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

interface Seating {
  /** Who opens the table and takes both seats. By default it is someone with no account. */
  readonly visitor?: Visitor;
  /** The server that the second bettor is connected to. By default it is the first's. */
  readonly otherUrl?: string | undefined;
}

/** Two bettors at free-play craps, on a seed of their own, who can make this many moves. */
export async function crapsTable(
  url: string,
  moves: number,
  { visitor = new Visitor(url), otherUrl = url }: Seating = {},
): Promise<BusyTable> {
  const seed = crypto.randomUUID();
  const host = await visitor.open({ seed });
  return busyTable([url, otherUrl], [host, await visitor.join(host.id, "Bo")], script(seed, moves));
}

/** Sends the same moves as `crapsTable` to a server that has no tables to open. */
export function emptyTable(url: string, moves: number): Promise<BusyTable> {
  const seat = { id: crypto.randomUUID(), token: crypto.randomUUID() };
  return busyTable([url, url], [seat, seat], script(seat.id, moves));
}

async function busyTable(
  urls: readonly [string, string],
  seats: readonly [Seated, Seated],
  moves: readonly Action[],
): Promise<BusyTable> {
  const actions = moves.values();
  const [ann, bo] = [new Player(urls[0], seats[0]), new Player(urls[1], seats[1])];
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

/** Has each table make some moves at a steady pace, spread evenly. Each wait is timed from when its move was due. */
export async function playSteadily(
  tables: readonly BusyTable[],
  moves: number,
  secondsEach: number,
): Promise<number[][]> {
  const start = performance.now();
  return Promise.all(
    tables.map(async ({ play }, index) => {
      const waits: number[] = [];
      while (waits.length < moves) {
        const due = start + (waits.length + index / tables.length) * secondsEach * 1000;
        await sleep(Math.max(0, due - performance.now()));
        await play();
        waits.push(performance.now() - due);
      }
      return waits;
    }),
  );
}

/** Opens tables twenty at a time. */
export async function manyOf(count: number, open: () => Promise<BusyTable>): Promise<BusyTable[]> {
  const tables: BusyTable[] = [];
  while (tables.length < count) tables.push(...(await Promise.all(Array.from({ length: 20 }, open))));
  return tables;
}
