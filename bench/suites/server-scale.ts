import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { newPlace, type Place } from "../../packages/server/test/place.ts";
import { ServerProcess } from "../../packages/server/test/server-process.ts";
import { Visitor } from "../../packages/server/test/visitor.ts";
import { costOf } from "../command.ts";
import { type Grown, growData } from "../hosting/grown-data.ts";
import { cpuOf, ENVIRONMENT } from "../hosting/measured-server.ts";
import { everyRequest } from "../hosting/requests.ts";
import { type Figure, type Measure, median } from "../suite.ts";

const SMALL = 0.01;
/** With a hundred times the data, a request may cost this many times as much, and this many milliseconds more. */
const GROWTH = { times: 3, milliseconds: 20 };
/** The lobby must not empty, nor a limit be reached, while the data is being measured. */
const LIMITS = `${ENVIRONMENT.BOXMAN_LIMITS},idleSeconds=3600,heavyPerMinute=1000`;

interface Costs {
  /** The server's CPU for each request, in milliseconds. */
  readonly requests: ReadonlyMap<string, number>;
  readonly others: readonly Figure[];
}

/** The requests outside the console, and the commands that read all the data, on much data and on a hundredth of it. */
export const measure: Measure = async () => {
  const small = await costsAt(SMALL);
  const full = await costsAt(1);
  const requests = Array.from(full.requests, ([name, value]) => {
    const before = small.requests.get(name) ?? 0;
    const atMost = Math.ceil(before * GROWTH.times + GROWTH.milliseconds);
    return { name: `${name} (small: ${before.toFixed(1)})`, value, unit: "ms CPU", atMost };
  });
  return [...requests, ...full.others];
};

async function costsAt(scale: number): Promise<Costs> {
  const [source, place] = [await newPlace(null), await newPlace()];
  const command = (name: string, at: Place, args: readonly string[]): Figure => {
    const environment = { BOXMAN_DATA: at.dataFolder, DATABASE_URL: at.databaseUrl ?? "" };
    return { name: `boxman ${name}`, value: costOf(args, "", environment).cpuSeconds, unit: "s CPU" };
  };
  try {
    const grown = await growData(source, scale);
    const [backup, record] = [join(source.dataFolder, "backup"), join(source.dataFolder, "record")];
    const commands = [
      command("backup, of SQLite", source, ["backup", backup]),
      command("restore", place, ["restore", backup]),
      ...(place.databaseUrl ? [command("backup, of PostgreSQL", place, ["backup", `${backup}-again`])] : []),
      command("user list", place, ["user", "list"]),
      command("user role", place, ["user", "role", grown.email, "admin"]),
    ];
    const server = await ServerProcess.start(place, { ...ENVIRONMENT, BOXMAN_LIMITS: LIMITS });
    const { requests, others } = await serverCosts(server, grown, record).finally(() => server.kill("SIGTERM"));
    return { requests, others: [...others, ...commands, command("verify, the long log", place, ["verify", record])] };
  } finally {
    await Promise.all([source.remove(), place.remove()]);
  }
}

async function serverCosts(server: ServerProcess, grown: Grown, record: string): Promise<Costs> {
  const requests = new Map<string, number>();
  // A PostgreSQL's own work shows only on the clock.
  let slowest = { name: "", value: 0 };
  for (const [name, times, send] of await everyRequest(server.url, grown)) {
    await send(0);
    const waits: number[] = [];
    const cpu = await cpuOf(server, async () => {
      for (let n = 1; n <= times; n++) waits.push(await millisecondsOf(() => send(n)));
    });
    requests.set(name, cpu / times);
    if (times >= 10 && median(waits) > slowest.value) slowest = { name, value: median(waits) };
  }

  const visitor = new Visitor(server.url);
  const { id } = grown.long;
  const { seq } = await visitor.look({ id });
  const download = async (): Promise<void> =>
    writeFileSync(record, await (await fetch(`${server.url}/api/rooms/${id}/record`)).text());
  const others: Figure[] = [{ ...slowest, name: `Slowest by the clock: ${slowest.name}`, unit: "ms", atMost: 250 }];
  for (const [name, work] of [
    ["The long log's record", download],
    ["The long log's last page of replay", () => visitor.api.rooms.replay.query({ id, after: seq - 10 })],
  ] as const) {
    const waits: number[] = [];
    let done = false;
    const whole = millisecondsOf(work).finally(() => {
      done = true;
    });
    while (!done) waits.push(await millisecondsOf(() => visitor.ok("GET", "/api/health")));
    others.push(
      { name, value: await whole, unit: "ms" },
      { name: "  The longest that another request waited", value: Math.max(...waits), unit: "ms", atMost: 250 },
    );
  }
  return { requests, others };
}

async function millisecondsOf(work: () => Promise<unknown>): Promise<number> {
  const began = performance.now();
  await work();
  return performance.now() - began;
}
