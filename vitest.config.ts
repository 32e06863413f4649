import { availableParallelism } from "node:os";
import { defineConfig } from "vitest/config";

const PRELOADS = ["short-lived", "load-typescript"].map((name) => new URL(`scripts/${name}.js`, import.meta.url));
/** Test processes share the cores, so helper threads for collecting garbage only add to the work. */
const GARBAGE = ["--single-threaded-gc", "--min-semi-space-size=16", "--max-semi-space-size=64"];
/** Node runs the modules itself. Vite's runner would compile them at every run, and into slower code. */
const NATIVE = {
  execArgv: [...PRELOADS.map((url) => `--import=${url}`), ...GARBAGE],
  experimental: { viteModuleRunner: false, nodeLoader: false },
};
const UNIT = { ...NATIVE, testTimeout: 60_000, hookTimeout: 60_000, expect: { poll: { timeout: 20_000 } } };
const BUILT = ["**/node_modules/**", "**/dist/**", "**/.next/**"];
/** These tests change what a whole process shares, such as the sandboxes' quarantines or the clock. */
const ISOLATED = [
  "packages/packs/src/**/*.test.ts",
  "packages/server/src/rooms/time-share.test.ts",
  "apps/web/src/table/play/playback.test.ts",
  "catalog/src/sandbox.test.ts",
];
/** These take long, because they kill servers, play at random, simulate, or run the built command many times. */
const DRILLS = [
  "apps/cli/src/commands/{faults,play,release,serve,sim}.test.ts",
  "apps/cli/src/modding/modding.test.ts",
  "apps/web/src/console/workspace/two-designers.test.ts",
  "catalog/tests/{bots,data-products,random-packs}.test.ts",
  "packages/blackjack/src/kit/simulate.test.ts",
  "packages/craps/src/table/random-play.test.ts",
  "packages/lab/src/{design/design,exploits/search-exploits,runs/best-bot,runs/retuned}.test.ts",
  "packages/server/src/console/{launches/launches,launches/processes,routers/lab,upgrade/upgrades}.test.ts",
  "packages/server/src/{database/killed-upgrade,rooms/upgrades}.test.ts",
];

export default defineConfig({
  test: {
    // Vitest would leave one core idle, and these tests spend part of their time waiting on a server or a clock.
    maxWorkers: Math.ceil(availableParallelism() * 1.5),
    projects: [
      // A worker keeps its modules from one file to the next, which saves loading the server and the catalog for each.
      {
        test: {
          ...UNIT,
          name: "unit",
          include: ["{apps,packages,catalog,prisma}/**/*.test.ts"],
          exclude: [...BUILT, ...ISOLATED, ...DRILLS],
          isolate: false,
        },
      },
      { test: { ...UNIT, name: "unit-isolated", include: ISOLATED, exclude: BUILT } },
      { test: { ...UNIT, name: "drills", include: DRILLS, isolate: false } },
      // These need nginx, promtool, systemd-analyze and openssl.
      { test: { ...UNIT, name: "deploy", include: ["deploy/*.test.ts"], hookTimeout: 120_000 } },
      {
        test: {
          ...NATIVE,
          name: "browser",
          // Otherwise every visit to the console would start simulating, on all the cores.
          env: { BOXMAN_LIMITS: "headStartRuns=0" },
          isolate: false,
          include: ["e2e/**/*.test.ts"],
          fileParallelism: false,
          sequence: { groupOrder: 1 },
          testTimeout: 240_000,
          hookTimeout: 240_000,
          expect: { poll: { timeout: 30_000 } },
        },
      },
    ],
  },
});
