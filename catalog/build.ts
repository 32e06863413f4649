// Compiles the built-in packs, as any pack is compiled, and the shipped profiles into modules under generated/.
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename } from "node:path";
import {
  featProblems,
  inheritedProfiles,
  joinRows,
  modeProblems,
  profileKeys,
  profileProblems,
  profileSchema,
} from "@boxman/engine";
import { describeProblem, MANIFEST_FILE, normaliseSource, orderPacks, readPackFolder } from "@boxman/packs";
import { compilePack } from "@boxman/packs/compile";
import { GAMES } from "./src/games.ts";

const games = GAMES.map((kit) => kit.game);

function refuse(problems: readonly string[]): never {
  console.error(problems.join("\n"));
  process.exit(1);
}

function generate(file: string, header: string, declaration: string, value: unknown): void {
  // A string is quicker than an object literal for both V8 and TypeScript to read.
  const text = `${header}\nexport const ${declaration} = JSON.parse(${JSON.stringify(JSON.stringify(value))});\n`;
  writeFileSync(`generated/${file}`, text);
}

const folders = readdirSync(".").filter((folder) => existsSync(`${folder}/${MANIFEST_FILE}`));
const built = await Promise.all(
  folders.map(async (folder) => {
    const source = normaliseSource(readPackFolder(folder));
    const compiled = await compilePack(source, games);
    if (!compiled.ok) refuse(compiled.problems.map((problem) => `catalog/${folder}/${describeProblem(problem)}`));
    return { source, pack: compiled.pack };
  }),
);
const packs = orderPacks(
  games.flatMap(({ id }) => built.map(({ pack }) => pack).filter((p) => p.manifest.game === id)),
);

const rows = joinRows(packs);
const keys = profileKeys(games, rows);
const written = Object.fromEntries(
  readdirSync("profiles").map((file) => [
    basename(file, ".json"),
    profileSchema.parse(JSON.parse(readFileSync(`profiles/${file}`, "utf8"))),
  ]),
);
const profiles = inheritedProfiles(written);
for (const [name, profile] of Object.entries(profiles)) {
  const problems = profileProblems(games, keys, profile);
  if (problems.length > 0) refuse(problems.map(({ message }) => `catalog/profiles/${name}.json: ${message}`));
}
const broken = modeProblems(games, rows, profiles);
if (broken.length > 0) refuse(broken.map(({ mode, message }) => `${mode}: ${message}`));
const undoable = featProblems(rows);
if (undoable.length > 0) refuse(undoable.map(({ feat, message }) => `${feat}: ${message}`));

mkdirSync("generated", { recursive: true });
generate(
  "packs.ts",
  'import type { CompiledPack } from "@boxman/packs";\n/** In load order. */',
  "BUILT_IN_PACKS: readonly CompiledPack[]",
  packs,
);
generate(
  "sources.ts",
  'import type { PackSource } from "@boxman/packs";\n/** By the name of the pack. */',
  "BUILT_IN_SOURCES: Readonly<Record<string, PackSource>>",
  Object.fromEntries(built.map(({ pack, source }) => [pack.manifest.name, source])),
);
generate(
  "profiles.ts",
  'import type { Profile } from "@boxman/engine";\n/** By name. Each holds only what differs from the defaults. */',
  "PROFILES: Readonly<Record<string, Profile>>",
  profiles,
);
generate(
  "written-profiles.ts",
  'import type { Profiles } from "@boxman/engine";\n/** By name. Each holds only what its own file sets. */',
  "WRITTEN_PROFILES: Profiles",
  written,
);
