import { EventEmitter, once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { BoxmanError } from "@boxman/engine";
import { afterEach, beforeEach, expect, it } from "vitest";
import { newPlace, type Place, POSTGRES, sql } from "../../test/place.ts";
import { openStore } from "../database/open.ts";
import type { Store } from "../database/store.ts";
import { createLog } from "../log.ts";
import { startPruning } from "../pruner.ts";
import { JOBS_LISTED, Jobs } from "./jobs.ts";
import { pruneJobs } from "./pruning.ts";

const log = createLog("silent");
const about = { subject: "draft", authorId: null };
let place: Place;
let store: Store;
let jobs: Jobs;

async function start(handler) {
  jobs = new Jobs(store, log);
  const kind = jobs.define("test", handler);
  await jobs.start(place.databaseUrl);
  return kind;
}

async function untilStopped(input, { signal, report }) {
  report("under way");
  if (input === "for ever") await once(signal, "abort");
  return input;
}

beforeEach(async () => {
  place = await newPlace();
  store = await openStore(place, "serve", log);
});
afterEach(async () => {
  await jobs.stop();
  await store.close();
  await place.remove();
});

it("shows progress, stops a cancelled job and goes on to the next", async () => {
  const kind = await start(untilStopped);
  const [first, second] = [await kind.submit("for ever", about), await kind.submit("briefly", about)];
  const states = [];
  for await (const { state, progress } of kind.watch(first, undefined)) {
    states.push(state);
    if (progress === "under way") await jobs.cancel(first);
  }
  expect(states.slice(-2)).toEqual(["running", "cancelled"]);
  await expect.poll(() => kind.get(second)).toMatchObject({ state: "done", result: "briefly" });
  expect((await kind.get(first)).state).toBe("cancelled");
});

it("does not hold a job up behind a long one of another kind", async () => {
  jobs = new Jobs(store, log);
  const [searches, previews] = [jobs.define("search", untilStopped), jobs.define("preview", untilStopped)];
  await jobs.start(place.databaseUrl);
  const [search, next] = [await searches.submit("for ever", about), await searches.submit("briefly", about)];
  await expect.poll(async () => (await searches.get(search)).state).toBe("running");
  const preview = await previews.submit("briefly", about);
  await expect.poll(async () => (await previews.get(preview)).state).toBe("done");
  expect((await searches.get(next)).state).toBe("queued");
});

it("runs again after a restart a job that was stopped, and one whose process died", async () => {
  const before = await start(untilStopped);
  const stopped = await before.submit("for ever", about);
  await expect.poll(async () => (await before.get(stopped)).state).toBe("running");
  await jobs.stop();
  await store.db.job.create({
    data: { ...about, kind: "test", state: "running", input: '"lost"' },
  });
  const after = await start(async (input) => input);
  const results = async () => (await after.list("draft")).map(({ result }) => result);
  await expect.poll(results).toEqual(["lost", "for ever"]);
});

it("resumes an interrupted job after the steps that it had done, and keeps none once it is over", async () => {
  const done = [];
  const handler = (interrupt) => async (_input, run) => {
    const outputs = [];
    for (const name of ["one", "two", "three"]) {
      if (name === "three" && interrupt) await untilStopped("for ever", run);
      run.signal.throwIfAborted();
      outputs.push(await run.step(name, async () => new Set([name, done.push(name)])));
    }
    return outputs.map((output) => [...output]);
  };
  const id = await (await start(handler(true))).submit("", about);
  // They are stored while it runs, so a kill would not lose them either.
  await expect.poll(() => store.db.jobStep.count()).toBe(2);
  await jobs.stop();
  const after = await start(handler(false));
  await expect.poll(async () => (await after.get(id)).state).toBe("done");
  expect((await after.get(id)).result.flat()).toEqual(["one", 1, "two", 2, "three", 3]);
  expect(await store.db.jobStep.count()).toBe(0);
});

it("puts a job back in the queue when the server stops in the moment that it is taken up", async () => {
  const kind = await start(untilStopped);
  const stopped = new Promise((resolve) => store.bus.on("job", () => resolve(jobs.stop())));
  const id = await kind.submit("for ever", about);
  await stopped;
  expect((await kind.get(id)).state).toBe("queued");
});

it.runIf(POSTGRES)("runs a job in one process, and in another once the first has lost its connection", async () => {
  let firstRunEnded = false;
  const first = await start(async (input, run) => {
    await untilStopped(input, run);
    firstRunEnded = true;
    throw run.signal.reason;
  });
  const firstProcess = jobs;
  const id = await first.submit("for ever", about);
  await expect.poll(async () => (await first.get(id)).progress).toBe("under way");

  const taken = [];
  const second = await start(async (input) => taken.push(input));
  const next = await second.submit("next", about);
  await expect.poll(async () => (await second.get(next)).state).toBe("done");
  expect(taken).toEqual(["next"]);

  const claims = "FROM pg_stat_activity WHERE datname = current_database() AND state = 'idle in transaction'";
  await sql(place.databaseUrl, `SELECT pg_terminate_backend(pid) ${claims} AND backend_xid IS NOT NULL`);
  await expect.poll(() => firstRunEnded).toBe(true);
  await firstProcess.stop();
  await expect.poll(() => second.get(id)).toMatchObject({ state: "done", result: 2, error: null });
});

it.runIf(POSTGRES)("lives through an outage of the database as a job ends, and runs that job again", async () => {
  const name = new URL(place.databaseUrl).pathname.slice(1);
  const outage = new EventEmitter();
  let runs = 0;
  const kind = await start(async (input) => {
    if (runs++ > 0) return input;
    await sql(POSTGRES, `ALTER DATABASE ${name} ALLOW_CONNECTIONS false`);
    await sql(POSTGRES, `SELECT pg_terminate_backend(pid, 10000) FROM pg_stat_activity WHERE datname = '${name}'`);
    outage.emit("begun");
  });
  const [, first] = await Promise.all([once(outage, "begun"), kind.submit("ends in an outage", about)]);
  await sleep(1_000);
  await sql(POSTGRES, `ALTER DATABASE ${name} ALLOW_CONNECTIONS true`);
  const next = await kind.submit("next", about);
  await expect.poll(async () => (await kind.get(next)).state).toBe("done");
  expect((await kind.get(first)).state).toBe("done");
});

it("gives a refusal as a failed job's reason, and of a bug says nothing", async () => {
  const kind = await start(async (coded) => {
    throw coded ? new BoxmanError("NO_BOT", "There is no such bot.") : new Error("/home/secret");
  });
  const ids = [await kind.submit(true, about), await kind.submit(false, about)];
  const errors = () => Promise.all(ids.map(async (id) => (await kind.get(id)).error));
  await expect.poll(errors).toEqual(["There is no such bot.", "Something went wrong on the server."]);
});

it("prunes only the finished jobs that are old and no longer listed", async () => {
  jobs = new Jobs(store, log);
  const kind = jobs.define("test", untilStopped);
  const some = (count, subject, age, state = "done") =>
    Array.from({ length: count }, (_, n) => {
      const createdAt = new Date(Date.now() - age * 86_400_000 - n * 1000);
      return { kind: "test", subject, state, input: "0", createdAt };
    });
  const data = [
    ...some(250, "old", 40),
    ...some(1, "old", 50, "running"),
    ...some(30, "new", 1),
    ...some(5, "few", 90),
  ];
  await store.db.job.createMany({ data });
  const listed = await kind.list("old");

  const stop = startPruning(store.db, [pruneJobs], log);
  await expect.poll(() => store.db.job.count()).toBe(JOBS_LISTED + 1 + 30 + 5);
  await stop();
  expect(await pruneJobs(store.db, 100)).toBe(0);
  expect(await kind.list("old")).toEqual(listed);
});
