import { GAMES } from "@boxman/catalog";
import { type ScenarioFailure, ScenarioRunner } from "@boxman/engine/kit";
import pc from "picocolors";
import { EXIT } from "../exit.ts";
import { readText } from "../read-text.ts";
import { catalogOf, ownPacks, packsWith, type VariantOptions } from "../variant.ts";

export interface ScenarioOptions extends Pick<VariantOptions, "pack" | "trust"> {
  readonly game?: string;
  readonly json?: boolean;
}

function describe({ file, line, name, step, stepText, message }: ScenarioFailure): string {
  const where = `${pc.red("✗")} ${file}:${line}${name ? ` ${pc.bold(name)}` : ""}`;
  return [where, ...(step ? [`step ${step}: ${stepText}`] : []), message].join("\n    ");
}

export async function scenario(paths: readonly string[], { pack, trust, game, json }: ScenarioOptions): Promise<void> {
  const files = await Promise.all(paths.map(async (name) => ({ name, text: await readText(name) })));
  const packs = await packsWith(pack);
  const own = ownPacks({ packs }).at(-1)?.manifest;
  const report = new ScenarioRunner(GAMES, catalogOf({ packs, trust }), {
    game: game ?? own?.game,
    pack: own?.name,
  }).run(files);
  const { passed, failed, failures } = report;
  console.log(
    json ? JSON.stringify(report) : [...failures.map(describe), `${passed} passed, ${failed} failed`].join("\n"),
  );
  if (failed > 0) process.exitCode = EXIT.failed;
}
