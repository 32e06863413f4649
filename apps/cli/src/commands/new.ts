import { existsSync, mkdirSync, readdirSync, statSync, writeFileSync } from "node:fs";
import { basename, dirname, join, relative, resolve } from "node:path";
import { BUILT_IN_PACKS } from "@boxman/catalog";
import { BoxmanError, describeIssues } from "@boxman/engine";
import { packNameSchema } from "@boxman/packs";
import { isReservedPack } from "@boxman/server/editing";
import { PACKAGE_ROOT } from "../installation.ts";
import { editorFiles } from "../modding/editor-files.ts";
import { npmProject } from "../modding/npm-project.ts";
import { serverOrigin } from "../modding/server-address.ts";
import { STARTERS } from "../modding/starters/index.ts";
import { starterPack } from "../modding/starters/starter.ts";

export function newPack(
  folder: string,
  options: { name?: string; game?: string; server?: string; json?: boolean },
): void {
  const games = [...STARTERS.keys()];
  const { game = games[0] as string } = options;
  const starter = STARTERS.get(game);
  if (!starter) throw new BoxmanError("UNKNOWN_GAME", `There is no game "${game}". Use ${games.join(" or ")}.`);
  const words = basename(resolve(folder)).normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
  const name = options.name ?? words.match(/[a-z0-9]+/g)?.join("-") ?? "";
  const { error } = packNameSchema.safeParse(name);
  if (error)
    throw new BoxmanError("INVALID_NAME", `A pack cannot be called "${name}": ${describeIssues(error)}. Set --name.`);
  if (isReservedPack(name, BUILT_IN_PACKS)) {
    throw new BoxmanError("INVALID_NAME", `The name ${name} is reserved, so it could not be published. Set --name.`);
  }
  if (statSync(folder, { throwIfNoEntry: false })?.isFile()) {
    throw new BoxmanError("NOT_A_FOLDER", `${folder} is a file. Name a new folder.`);
  }
  if (existsSync(folder) && readdirSync(folder).some((entry) => entry !== ".git" && entry !== ".DS_Store")) {
    throw new BoxmanError("FOLDER_NOT_EMPTY", `${folder} is not empty. Name a new folder.`);
  }
  const server = options.server ? serverOrigin(options.server) : undefined;
  const files = { ...starterPack(name, game, starter), ...editorFiles(), ...npmProject(name, server) };
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content);
  }
  if (options.json) console.log(JSON.stringify({ name, game, folder: resolve(folder), files: Object.keys(files) }));
  else {
    console.log(`Made the pack ${name}. Its ${starter.folder} are in ${join(folder, starter.folder)}. Next:\n`);
    console.log(nextSteps(folder, server !== undefined));
  }
}

/** A pack with no server does not install the command, so its steps name this copy of the command by its path. */
function nextSteps(folder: string, installsCommand: boolean): string {
  const bin = join(PACKAGE_ROOT, "bin/boxman.js");
  const nearby = relative(folder, bin);
  const run = installsCommand ? "npm run" : `node ${quoted(nearby.length < bin.length ? nearby : bin)}`;
  const steps = [
    [`cd ${quoted(folder)}`, ""],
    ["npm install", installsCommand ? "get Boxman, the SDK and Vitest" : "get the SDK and Vitest, for the tests"],
    ["npm test", "test its hooks"],
    [`${run} dev`, "play it, reloading on every save"],
    [`${run} check`, "validate it"],
    [`${run} publish`, "share it"],
  ] as const;
  const width = Math.max(...steps.map(([command]) => command.length));
  return steps.map(([command, purpose]) => `  ${command.padEnd(width)}  ${purpose}`.trimEnd()).join("\n");
}

function quoted(path: string): string {
  return /^[\w./-]+$/.test(path) ? path : `"${path}"`;
}
