import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    // Vitest would leave one core idle, and these tests spend much of their time waiting on a server.
    maxWorkers: "100%",
    projects: [
      {
        test: {
          name: "unit",
          include: ["{apps,packages,catalog,prisma}/**/*.test.ts"],
          exclude: ["**/node_modules/**", "**/dist/**", "**/.next/**"],
          testTimeout: 60_000,
          hookTimeout: 60_000,
          expect: { poll: { timeout: 20_000 } },
        },
      },
      {
        test: {
          name: "browser",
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
