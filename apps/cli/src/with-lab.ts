import { availableParallelism } from "node:os";
import { Lab, type Watch } from "@boxman/lab";
import { Failure } from "./exit.ts";
import { startProgress } from "./progress.ts";
import { HOST } from "./variant.ts";

/**
 * Runs a job, and shows its progress on standard error. Ctrl-C cancels it. A job for one thread runs in this thread, which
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
  const progress = startProgress(process.stderr);
  const onProgress = (share: number): void => progress.show("Simulating", share);
  process.once("SIGINT", abort);
  try {
    return await job(lab, { signal: cancel.signal, onProgress });
  } catch (error) {
    throw cancel.signal.aborted ? new Failure("CANCELLED", "Cancelled.") : error;
  } finally {
    process.off("SIGINT", abort);
    progress.end();
    await lab.close();
  }
}
