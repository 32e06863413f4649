import { newPlace } from "../../packages/server/test/place.ts";
import { ServerProcess } from "../../packages/server/test/server-process.ts";
import { Visitor } from "../../packages/server/test/visitor.ts";
import { designersRound, type Timed } from "../hosting/designers-round.ts";
import { growCatalog, LARGE, USUAL } from "../hosting/grown-catalog.ts";
import { growData } from "../hosting/grown-data.ts";
import { cpuOf, ENVIRONMENT } from "../hosting/measured-server.ts";
import { type Measure, median } from "../suite.ts";

/** The first is not counted: it starts the threads. */
const ROUNDS = 4;
const LIMITS = `${ENVIRONMENT.BOXMAN_LIMITS},heavyPerMinute=1000,idleSeconds=3600`;

/** The server's CPU for the console's calls, on a usual deployment and on a large one. */
export const measure: Measure = async () => {
  const usual = await costsAt(USUAL);
  return Array.from(await costsAt(LARGE), ([name, value]) => ({
    name: `${name} (usual: ${usual.get(name)?.toFixed(0)})`,
    value,
    unit: "ms CPU",
    atMost: 1000,
  }));
};

async function costsAt(size: typeof USUAL): Promise<Map<string, number>> {
  const place = await newPlace(null);
  const { cookie } = await growData(place, size.data);
  const server = await ServerProcess.start(place, { ...ENVIRONMENT, BOXMAN_LIMITS: LIMITS });
  const costs = new Map<string, number[]>();
  const timed: Timed = async (name, call) => {
    let answer: ReturnType<typeof call> | undefined;
    costs.set(name, [...(costs.get(name) ?? []), await cpuOf(server, () => (answer = call()))]);
    return answer as ReturnType<typeof call>;
  };
  try {
    const admin = Object.assign(new Visitor(server.url), { cookie });
    await growCatalog(admin, size);
    for (let round = 0; round < ROUNDS; round++) await designersRound(admin, round, timed);
    return new Map(Array.from(costs, ([name, all]) => [name, median(all.slice(1))]));
  } finally {
    await server.kill("SIGTERM");
    await place.remove();
  }
}
