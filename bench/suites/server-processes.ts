import { readFile } from "node:fs/promises";
import { Cluster } from "../../packages/server/test/cluster.ts";
import { newPlace, sql } from "../../packages/server/test/place.ts";
import { ServerProcess } from "../../packages/server/test/server-process.ts";
import { makeUnhurried } from "../../packages/server/test/unhurried.ts";
import { Visitor } from "../../packages/server/test/visitor.ts";
import { type BusyTable, crapsTable, manyOf, playSteadily } from "../hosting/craps-table.ts";
import { ENVIRONMENT, metric } from "../hosting/measured-server.ts";
import type { Figure, Measure } from "../suite.ts";

// Each process has 300 tables of two signed-in players, who each move every four seconds.
const TABLES = 300;
const SECONDS_PER_MOVE = 2;
/** These take as long as the time between two sweeps of the tables, so each measurement includes one. */
const MOVES = 10;
const WARM_UP_MOVES = 15;
const PROCESSES = [1, 2, 4];
/** Linux counts CPU time in hundredths of a second. */
const TICKS = 100;

/** What a move costs, in microseconds of CPU, bytes of write-ahead log, commits and announcements. */
type Cost = Record<"server" | "database" | "log" | "commits" | "announcements", number>;

/** Adds up a process's own time and that of its children that have ended. One that has just ended counts as nothing. */
async function cpuSecondsOfPid(pid: number): Promise<number> {
  const stat = await readFile(`/proc/${pid}/stat`, "utf8").catch(() => "");
  const fields = stat.split(") ")[1]?.split(" ") ?? [];
  return fields.slice(11, 15).reduce((sum, ticks) => sum + Number(ticks), 0) / TICKS;
}

async function totals(cluster: Cluster, servers: readonly ServerProcess[]): Promise<Cost> {
  const sum = async (name: string): Promise<number> =>
    (await Promise.all(servers.map((server) => metric(server, name)))).reduce((a, b) => a + b);
  const database = (await Promise.all(cluster.processes().map(cpuSecondsOfPid))).reduce((a, b) => a + b) * 1e6;
  const [written] = await sql(cluster.url, "SELECT (pg_current_wal_lsn() - '0/0')::float AS log");
  return {
    server: (await sum("process_cpu_seconds_total")) * 1e6,
    database,
    ...(written as Pick<Cost, "log">),
    commits: await sum("boxman_commit_seconds_count"),
    announcements: await sum("boxman_announcements_total"),
  };
}

async function costAt(cluster: Cluster, servers: readonly ServerProcess[], tables: BusyTable[]): Promise<Cost> {
  // The first write to a page after a checkpoint logs the whole page, so every measurement starts from one.
  await sql(cluster.url, "CHECKPOINT");
  const before = await totals(cluster, servers);
  // Each process's own moves are spread evenly, so that its commits are as full however many processes there are.
  await Promise.all(
    servers.map((_, at) => playSteadily(tables.slice(at * TABLES, (at + 1) * TABLES), MOVES, SECONDS_PER_MOVE)),
  );
  const cost = await totals(cluster, servers);
  for (const part of Object.keys(cost) as (keyof Cost)[]) {
    cost[part] = (cost[part] - before[part]) / (tables.length * MOVES);
  }
  return cost;
}

async function warmTables({ url }: ServerProcess, otherUrl?: string): Promise<BusyTable[]> {
  const tables = await manyOf(TABLES, async () => {
    const visitor = new Visitor(url);
    await visitor.ok("POST", "/api/auth/sign-in/anonymous", { body: {} });
    return crapsTable(url, WARM_UP_MOVES + MOVES * PROCESSES.length, { visitor, otherUrl });
  });
  await playSteadily(tables, WARM_UP_MOVES, 0);
  return tables;
}

function figures(name: string, { server, database, log, commits, announcements }: Cost): Figure[] {
  return [
    { name: `${name}: server CPU a move`, value: server, unit: "µs" },
    { name: "  database CPU", value: database, unit: "µs" },
    { name: "  write-ahead log", value: log, unit: "bytes" },
    { name: "  commits", value: commits, unit: "" },
    { name: "  announcements", value: announcements, unit: "" },
  ];
}

export const measure: Measure = async () => {
  const cluster = await Cluster.create();
  const place = await newPlace(cluster.url);
  // Tables wait while the next processes start, and a timeout would throw their moves out of step.
  await makeUnhurried(place);
  const servers: ServerProcess[] = [];
  const tables: BusyTable[] = [];
  const costs: Cost[] = [];
  try {
    for (const count of PROCESSES) {
      while (servers.length < count) {
        const server = await ServerProcess.start(place, ENVIRONMENT);
        servers.push(server);
        tables.push(...(await warmTables(server)));
      }
      costs.push(await costAt(cluster, servers, tables));
    }
    const memory = await metric(servers[0] as ServerProcess, "process_resident_memory_bytes");
    for (const table of tables.splice(0)) table.close();
    const [one, two] = servers as [ServerProcess, ServerProcess];
    tables.push(...(await warmTables(one, two.url)), ...(await warmTables(two, one.url)));
    const split = await costAt(cluster, [one, two], tables);
    const growth = (name: string, part: keyof Cost): Figure => ({
      name: `${name}, at its most against one process`,
      value: Math.max(...costs.slice(1).map((cost) => cost[part])) / (costs[0]?.[part] ?? 0),
      unit: "×",
      atMost: 1.15,
    });
    return [
      ...costs.flatMap((cost, at) => figures(`Processes: ${PROCESSES[at]}`, cost)),
      growth("Server CPU a move", "server"),
      growth("Database CPU a move", "database"),
      growth("Write-ahead log a move", "log"),
      { name: "A process's memory", value: memory / 2 ** 20, unit: "MiB" },
      ...figures("Two processes, each table on both", split),
    ];
  } finally {
    for (const table of tables) table.close();
    await Promise.all(servers.map((server) => server.kill()));
    await place.remove().finally(() => cluster.remove());
  }
};
