import { setImmediate, setTimeout as sleep } from "node:timers/promises";
import { expect, onTestFinished, test } from "vitest";
import { TaskTimeout, Threads } from "./threads.ts";

const FOR_EVER = 1e9;

function abortedSoon() {
  const controller = new AbortController();
  setTimeout(() => controller.abort(), 200);
  return controller.signal;
}

function oneThread(options = {}) {
  const filename = new URL("../test/threads.worker.js", import.meta.url).href;
  const threads = new Threads({ filename, minThreads: 0, maxThreads: 1, idleTimeout: 60_000, ...options });
  onTestFinished(() => threads.close());
  return threads;
}

test.each([
  ["is cancelled", (threads) => threads.run(FOR_EVER, { signal: abortedSoon() }), /aborted/],
  ["is overdue", (threads) => threads.run(FOR_EVER, { timeoutMs: 500 }), TaskTimeout],
  ["crashes", (threads) => threads.run(0, { name: "crash" }), /exited/],
])("a task in line gets a new thread when the one before it %s", async (_how, start, error) => {
  const threads = oneThread();
  await threads.run(0);
  const [first, second] = [start(threads), threads.run(0)];
  await expect(first).rejects.toThrow(error);
  expect(await second).toBe("slept");
});

test("a task that is cancelled in line does not wait for its turn", async () => {
  const threads = oneThread();
  threads.run(FOR_EVER).catch(() => {});
  await expect(threads.run(0, { signal: abortedSoon() })).rejects.toThrow(/aborted/);
});

test("the wait for a thread does not count against a task's time", async () => {
  const threads = oneThread();
  const both = [threads.run(3_100), threads.run(0, { timeoutMs: 3_000 })];
  expect(await Promise.all(both)).toEqual(["slept", "slept"]);
});

test("closing fails the tasks in hand and in line, and starts no thread for a later one", async () => {
  const threads = oneThread();
  await threads.run(0);
  const ends = Promise.allSettled([threads.run(FOR_EVER), threads.run(0)]);
  await setImmediate();
  await threads.close();
  expect(await ends).toMatchObject([{ status: "rejected" }, { status: "rejected" }]);
  await expect(threads.run(0)).rejects.toThrow("closed");
});

test("a thread that fails after its task has ended harms nothing", async () => {
  const threads = oneThread({ atomics: "disabled" });
  await threads.run(0, { name: "failWhenIdle" });
  await sleep(200);
  // On a busy machine the thread may not have failed yet, and then it takes this task with it.
  await threads.run(200).catch(() => {});
  expect(await threads.run(0)).toBe("slept");
});
