import type { Environment } from "../../packages/server/src/settings.ts";
import { newPlace, type Place } from "../../packages/server/test/place.ts";
import { ServerProcess } from "../../packages/server/test/server-process.ts";
import { Visitor } from "../../packages/server/test/visitor.ts";

const TOKEN = "the benchmark's own token";

/** All the clients have one address, so the limits on an address are lifted. */
export const ENVIRONMENT = {
  BOXMAN_METRICS_TOKEN: TOKEN,
  BOXMAN_LIMITS: "requestsPerMinute=100000000,arrivalsPerMinute=100000,sockets=10000,openTablesPerAddress=10000",
};

/** Runs some work against the built server on new data: SQLite, or the PostgreSQL at TEST_DATABASE_URL. */
export async function withServer<T>(
  work: (server: ServerProcess, place: Place) => Promise<T>,
  environment: Environment = {},
): Promise<T> {
  const place = await newPlace();
  const server = await ServerProcess.start(place, { ...ENVIRONMENT, ...environment });
  try {
    return await work(server, place);
  } finally {
    await server.kill("SIGTERM");
    await place.remove();
  }
}

export async function metric({ url }: ServerProcess, name: string): Promise<number> {
  const text = await new Visitor(url).ok<string>("GET", "/api/metrics", { token: TOKEN });
  return Number(new RegExp(`^${name} (.+)$`, "m").exec(text)?.[1]);
}

/** Returns the milliseconds of CPU that a server spends, on all of its threads, while some work is done. */
export async function cpuOf(server: ServerProcess, work: () => Promise<unknown>): Promise<number> {
  const before = await metric(server, "process_cpu_seconds_total");
  await work();
  return ((await metric(server, "process_cpu_seconds_total")) - before) * 1000;
}
