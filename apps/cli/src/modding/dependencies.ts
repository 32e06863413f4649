import { GAMES } from "@boxman/catalog";
import type { CompiledPack, PackSource } from "@boxman/packs";
import { compileOrThrow } from "@boxman/packs/compile";
import { orFailure, readExtraPack } from "./read-pack.ts";

/** Reads and compiles the packs that were named with `--pack`. */
export function compileDependencies(paths: readonly string[]): Promise<{ pack: CompiledPack; source: PackSource }[]> {
  const games = GAMES.map(({ game }) => game);
  return Promise.all(
    paths.map(async (path) => {
      const source = await orFailure(() => readExtraPack(path), `${path}: `);
      return { source, pack: await compileOrThrow(source, games) };
    }),
  );
}
