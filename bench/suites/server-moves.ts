import { crapsTable, type PlayMove } from "../hosting/craps-table.ts";
import { metric, withServer } from "../hosting/measured-server.ts";
import { startPeer } from "../hosting/peer.ts";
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

export const measure: Measure = () =>
  withServer(async (server) => {
    const peer = await startPeer();
    const moves = (WARM_UP_ROUNDS + ROUNDS) * MOVES_PER_TABLE;
    const ours = await Promise.all(Array.from({ length: TABLES }, () => crapsTable(server.url, moves)));
    const theirs = await Promise.all(Array.from({ length: TABLES }, (_, id) => peer.table(`table-${id}`)));
    const plays = ours.map(({ play }) => play);
    const rounds: [number, number][] = [];
    try {
      // Turn about, so that whatever else the machine is doing weighs on both.
      while (rounds.length < WARM_UP_ROUNDS + ROUNDS) {
        rounds.push([
          await round(plays, () => metric(server, "process_cpu_seconds_total")),
          await round(theirs, peer.cpuSeconds),
        ]);
      }
    } finally {
      peer.stop();
      for (const table of ours) table.close();
    }
    const measured = rounds.slice(WARM_UP_ROUNDS);
    const boxman = median(measured.map(([cpu]) => cpu));
    const boardgame = median(measured.map(([, cpu]) => cpu));
    return [
      { name: "Server CPU per move, on disk before it is answered", value: boxman, unit: "µs" },
      { name: "boardgame.io's, in memory", value: boardgame, unit: "µs" },
      { name: "Boxman's CPU as a share of boardgame.io's", value: boxman / boardgame, unit: "×", atMost: 1 },
    ];
  });
