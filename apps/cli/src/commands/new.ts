import { existsSync, mkdirSync, readdirSync, writeFileSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { BoxmanError, describeIssues } from "@boxman/engine";
import { packNameSchema } from "@boxman/packs";
import { EDITOR_FILES } from "../modding/editor-files.ts";
import { starterPack } from "../modding/starter.ts";

export function newPack(folder: string, options: { name?: string; json?: boolean }): void {
  const words = basename(resolve(folder)).normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
  const name = options.name ?? words.match(/[a-z0-9]+/g)?.join("-") ?? "";
  const { error } = packNameSchema.safeParse(name);
  if (error)
    throw new BoxmanError("INVALID_NAME", `A pack cannot be called "${name}": ${describeIssues(error)}. Set --name.`);
  if (existsSync(folder) && readdirSync(folder).some((entry) => entry !== ".git" && entry !== ".DS_Store")) {
    throw new BoxmanError("FOLDER_NOT_EMPTY", `${folder} is not empty. Name a new folder.`);
  }
  const files = { ...starterPack(name), ...EDITOR_FILES };
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content);
  }
  if (options.json) console.log(JSON.stringify({ name, folder: resolve(folder), files: Object.keys(files) }));
  else {
    const quoted = /^[\w./-]+$/.test(folder) ? folder : `"${folder}"`;
    console.log(`Made the pack ${name}. Its chips are in ${join(folder, "chips")}. Next:\n`);
    console.log(`  npx boxman dev ${quoted}      play it, reloading on every save`);
    console.log(`  npx boxman check ${quoted}    validate it`);
    console.log(`  npx boxman publish ${quoted}  share it`);
  }
}
