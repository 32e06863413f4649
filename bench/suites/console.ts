import { chip } from "../../packages/server/test/designing.ts";
import type { ServerProcess } from "../../packages/server/test/server-process.ts";
import { TestServer } from "../../packages/server/test/test-server.ts";
import { type Api, Visitor } from "../../packages/server/test/visitor.ts";
import { reaching, withDesigner } from "../hosting/designer.ts";
import { type Figure, type Measure, median } from "../suite.ts";

const CRAPS = { game: "craps", profile: "standard" };
const STORED_RUNS = 100_000;
const RUNS_PER_INSERT = 2000;

async function seconds(work: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await work();
  return (performance.now() - start) / 1000;
}

async function validating({ console }: Api): Promise<Figure> {
  const times: number[] = [];
  for (let edit = 0; edit < 6; edit++) {
    const text = chip("timed", `boost(e, knobs.size + ${edit})`);
    times.push(
      await seconds(() => console.editor.check.mutate({ draft: null, game: "craps", file: "chips/timed.ts", text })),
    );
  }
  return { name: "Validating a chip, warm", value: median(times.slice(1)), unit: "s", atMost: 1 };
}

/** How much longer a move takes at a live table while a simulation has every core. */
async function disturbance(server: ServerProcess, api: Api): Promise<Figure> {
  const player = new Visitor(server.url);
  const table = await player.open();
  const moveTime = async (): Promise<number> => {
    const times: number[] = [];
    for (let move = 0; move < 200; move++)
      times.push(
        await seconds(() =>
          player.act(table, {
            type: move % 2 ? "REMOVE_BET" : "PLACE_BET",
            betId: "field",
            ...(move % 2 ? {} : { amount: 10 }),
          }),
        ),
      );
    return median(times);
  };
  await moveTime();
  const quiet = await moveTime();
  const id = await api.console.lab.simulate.mutate({ ...CRAPS, draft: null, runs: 100_000 });
  await reaching(api, id, "figures");
  const busy = await moveTime();
  await api.console.lab.cancel.mutate({ id });
  return { name: "A live move during a simulation, against none", value: busy / quiet, unit: "×", atMost: 1.5 };
}

/** The results are written straight to the database, as tables would have left them, all on one release and profile. */
async function insights({ services: { db, releases } }: TestServer, api: Api): Promise<Figure> {
  const { id: releaseId, catalog } = await releases.live();
  const now = new Date();
  const room = {
    ...CRAPS,
    releaseId,
    rulesVersion: 1,
    mode: "run",
    rules: "casino",
    ranked: true,
    activeAt: now,
    closedAt: now,
  };
  const blank = { seed: "", tokenKey: "", owner: "", listing: "{}", snapshot: "{}", snapshotSeq: 0 };
  for (let first = 0; first < STORED_RUNS; first += RUNS_PER_INSERT) {
    const runs = Array.from({ length: RUNS_PER_INSERT }, (_, index) => first + index);
    await db.room.createMany({
      data: runs.map((run) => ({ ...room, ...blank, id: `run-${run}`, kind: "live", visibility: "invite" })),
    });
    await db.runResult.createMany({
      data: runs.map((run) => {
        const outcome = {
          won: run % 4 === 0,
          ended: run % 4 === 0 ? "won" : "bust",
          stage: 1 + (run % 9),
          plays: 100,
          cleared: run % 9,
          playsToClear: 80,
          score: run,
          partySize: 1,
        };
        return { ...CRAPS, ...outcome, releaseId, roomId: `run-${run}`, ranked: true, players: "[]", finishedAt: now };
      }),
    });
  }
  const totals = {
    releaseId,
    profile: CRAPS.profile,
    offered: 30_000,
    picked: 9000,
    runsOffered: 20_000,
    runsWith: 9000,
    runsWonWith: 2000,
  };
  await db.productTotal.createMany({ data: catalog.products.map(({ def }) => ({ ...totals, productId: def.id })) });
  const value = await seconds(async () => {
    const { runs } = await api.console.insights.played.query({ ...CRAPS, release: releaseId });
    if (runs !== STORED_RUNS) throw new Error(`Insights counted ${runs} runs.`);
  });
  return { name: "Insights over 100,000 runs", value, unit: "s", atMost: 1 };
}

export const measure: Measure = async () => {
  const figures = await withDesigner(async (admin, server) => {
    const api = admin.connect();
    return [await disturbance(server, api), await validating(api)];
  });
  const server = await TestServer.start();
  try {
    return [...figures, await insights(server, (await server.user("designer")).api)];
  } finally {
    await server.stop();
  }
};
