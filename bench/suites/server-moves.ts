import { type ChildProcess, fork } from "node:child_process";
import { once } from "node:events";
import { fileURLToPath } from "node:url";
import { type BusyTable, crapsTable, emptyTable, type PlayMove } from "../hosting/craps-table.ts";
import { metric, withServer } from "../hosting/measured-server.ts";
import { cpuSecondsOf, startPeer } from "../hosting/peer.ts";
import { type Measure, median } from "../suite.ts";

const TABLES = 50;
const MOVES_PER_TABLE = 100;
const WARM_UP_ROUNDS = 4;
const ROUNDS = 5;

/** Every table plays as fast as it is answered. Gives the server's CPU time per move, in microseconds. */
async function round(tables: readonly PlayMove[], cpuSeconds: () => Promise<number>): Promise<number> {
  const before = await cpuSeconds();
  await Promise.all(
    tables.map(async (play) => {
      for (let move = 0; move < MOVES_PER_TABLE; move++) await play();
    }),
  );
  return (((await cpuSeconds()) - before) * 1e6) / (tables.length * MOVES_PER_TABLE);
}

/** Starts `empty-server.ts` on a folder. */
async function startEmpty(folder: string): Promise<{ url: string; child: ChildProcess }> {
  const child = fork(fileURLToPath(new URL("../hosting/empty-server.ts", import.meta.url)), [folder]);
  const [{ port }] = await once(child, "message");
  return { url: `http://127.0.0.1:${port}`, child };
}

export const measure: Measure = () =>
  withServer(async (server, place) => {
    const peer = await startPeer();
    const empty = await startEmpty(place.dataFolder);
    const moves = (WARM_UP_ROUNDS + ROUNDS) * MOVES_PER_TABLE;
    const tables = <T>(open: (id: number) => Promise<T>): Promise<T[]> =>
      Promise.all(Array.from({ length: TABLES }, (_, id) => open(id)));
    const ours = await tables(() => crapsTable(server.url, moves));
    const bare = await tables(() => emptyTable(empty.url, moves));
    const theirs = await tables((id) => peer.table(`table-${id}`));
    const playsOf = (busy: readonly BusyTable[]): PlayMove[] => busy.map(({ play }) => play);
    const rounds: number[][] = [];
    try {
      // They take turns, so that whatever else the machine is doing weighs on all three.
      while (rounds.length < WARM_UP_ROUNDS + ROUNDS) {
        rounds.push([
          await round(playsOf(ours), () => metric(server, "process_cpu_seconds_total")),
          await round(theirs, peer.cpuSeconds),
          await round(playsOf(bare), () => cpuSecondsOf(empty.child)),
        ]);
      }
    } finally {
      peer.stop();
      empty.child.kill();
      for (const table of [...ours, ...bare]) table.close();
    }
    const medianOf = (column: number): number => median(rounds.slice(WARM_UP_ROUNDS).map((cpu) => cpu[column] ?? 0));
    const [boxman, boardgame, floor] = [medianOf(0), medianOf(1), medianOf(2)];
    return [
      { name: "Server CPU per move, on disk before it is answered", value: boxman, unit: "µs" },
      { name: "boardgame.io's, in memory", value: boardgame, unit: "µs" },
      { name: "Boxman's CPU as a share of boardgame.io's", value: boxman / boardgame, unit: "×", atMost: 1 },
      { name: "A move with no game: only tRPC, the sockets and the disk", value: floor, unit: "µs" },
      { name: "That as a share of boardgame.io's", value: floor / boardgame, unit: "×" },
    ];
  });
