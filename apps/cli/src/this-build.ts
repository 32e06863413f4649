import { readFileSync } from "node:fs";
import { BUILT_IN_PACKS, GAMES, WRITTEN_PROFILES } from "@boxman/catalog";
import { BUILT_IN_SOURCES } from "@boxman/catalog/sources";
import type { Build } from "@boxman/server";
import { DOWNLOADS } from "./downloads.ts";
import { EXAMPLES_FILE } from "./installation.ts";

export const THIS_BUILD: Build = {
  // Next names each of its builds in this file. The path is relative to apps/cli/dist.
  buildId: readFileSync(new URL("../../web/.next/BUILD_ID", import.meta.url), "utf8"),
  games: GAMES,
  builtIn: { packs: BUILT_IN_PACKS, sources: BUILT_IN_SOURCES, profiles: WRITTEN_PROFILES },
  examples: JSON.parse(readFileSync(EXAMPLES_FILE, "utf8")),
  downloads: DOWNLOADS,
  workerUrl: (name) => new URL(`${name}.worker.js`, import.meta.url),
};
