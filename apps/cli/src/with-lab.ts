import { availableParallelism } from "node:os";
import { Lab, type Watch } from "@boxman/lab";
import { Failure } from "./exit.ts";
import { HOST } from "./variant.ts";

const REDRAW_MS = 100;

/**
 * Runs a job, with a progress bar on a terminal. Ctrl-C cancels it. A job for one thread runs in this thread, which
 * starts sooner than a worker.
 */
export async function withLab<Report>(
  threads: number = availableParallelism(),
  job: (lab: Lab, watch: Watch<unknown>) => Promise<Report>,
): Promise<Report> {
  const worker = threads > 1 ? new URL("lab.worker.js", import.meta.url) : undefined;
  const lab = new Lab({ ...HOST, worker, threads });
  const cancel = new AbortController();
  const abort = (): void => cancel.abort();
  let drawn = 0;
  const onProgress = (share: number): void => {
    if (!process.stderr.isTTY || performance.now() - drawn < REDRAW_MS) return;
    drawn = performance.now();
    process.stderr.write(`\r${"█".repeat(Math.floor(share * 30)).padEnd(30, "░")} ${Math.floor(share * 100)}%`);
  };
  process.once("SIGINT", abort);
  try {
    return await job(lab, { signal: cancel.signal, onProgress });
  } catch (error) {
    throw cancel.signal.aborted ? new Failure("CANCELLED", "Cancelled.") : error;
  } finally {
    process.off("SIGINT", abort);
    if (drawn > 0) process.stderr.write("\r\x1b[K");
    await lab.close();
  }
}
