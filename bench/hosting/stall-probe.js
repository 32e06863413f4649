// The server under measurement loads this first. It reports on standard error each time that its event loop was held.
import { isMainThread } from "node:worker_threads";

// Processes that the server starts must not report their own event loops.
// biome-ignore lint/suspicious/noUndeclaredEnvVars: Turborepo does not run the benchmarks.
delete process.env.NODE_OPTIONS;

if (isMainThread) {
  let last = performance.now();
  setInterval(() => {
    const now = performance.now();
    if (now - last > 2) process.stderr.write(`event loop held ${now - last}\n`);
    last = now;
  }, 1).unref();
}
