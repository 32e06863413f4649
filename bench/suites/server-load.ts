import { setTimeout as sleep } from "node:timers/promises";
import { Visitor } from "../../packages/server/test/visitor.ts";
import { crapsTable, manyOf, playSteadily } from "../hosting/craps-table.ts";
import { metric, withServer } from "../hosting/measured-server.ts";
import { type Figure, type Measure, median } from "../suite.ts";

const TABLES = 1_000;
const WARM_UP_SECONDS = 10;
const SECONDS = 30;
const LONG_LOG = 10_000;
const RESTARTS = 7;

function manyTables(): Promise<Figure[]> {
  return withServer(async (server) => {
    const tables = await manyOf(TABLES, () => crapsTable(server.url, WARM_UP_SECONDS + SECONDS));
    const cpuAfterWarmUp = sleep(WARM_UP_SECONDS * 1000).then(() => metric(server, "process_cpu_seconds_total"));
    const byTable = await playSteadily(tables, WARM_UP_SECONDS + SECONDS, 1);
    const waits = byTable.flatMap((own) => own.slice(WARM_UP_SECONDS));
    const cpu = (await metric(server, "process_cpu_seconds_total")) - (await cpuAfterWarmUp);
    const memory = await metric(server, "process_resident_memory_bytes");
    for (const table of tables) table.close();
    const p99 = waits.toSorted((a, b) => a - b)[Math.floor(waits.length * 0.99)] as number;
    return [
      { name: "1,000 tables of two at a move a second: median wait", value: median(waits), unit: "ms" },
      { name: "  99th percentile", value: p99, unit: "ms", atMost: 50 },
      { name: "  memory", value: memory / 2 ** 20, unit: "MiB", atMost: 953 },
      { name: "  CPU", value: cpu / SECONDS, unit: "cores" },
    ];
  });
}

function longLog(): Promise<Figure[]> {
  return withServer(async (server) => {
    const [long, fresh] = [await crapsTable(server.url, LONG_LOG), await crapsTable(server.url, 0)];
    const warmUps = await Promise.all(Array.from({ length: 20 }, () => new Visitor(server.url).open()));
    for (let move = 0; move < LONG_LOG; move++) await long.play();
    long.close();
    fresh.close();
    const open = async (seat: { id: string } | undefined): Promise<number> => {
      const before = performance.now();
      await new Visitor(server.url).look(seat as { id: string });
      return performance.now() - before;
    };
    const times = { start: [] as number[], long: [] as number[], fresh: [] as number[] };
    while (times.start.length < RESTARTS) {
      await server.kill("SIGTERM");
      const before = performance.now();
      await server.start();
      await new Visitor(server.url).ok("GET", "/");
      times.start.push((performance.now() - before) / 1000);
      for (const seat of warmUps) await open(seat);
      times.long.push(await open(long.seats[0]));
      times.fresh.push(await open(fresh.seats[0]));
    }
    return [
      { name: "From starting again to the front page", value: median(times.start), unit: "s", atMost: 5 },
      { name: "Opening a table of 10,000 actions from disk", value: median(times.long), unit: "ms" },
      { name: "  against a new one", value: median(times.long) / median(times.fresh), unit: "×", atMost: 1.5 },
    ];
  });
}

export const measure: Measure = async () => [...(await manyTables()), ...(await longLog())];
