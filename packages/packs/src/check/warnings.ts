import { posix } from "node:path";
import { didYouMean } from "@boxman/engine";
import ts from "typescript";
import { ICON_NAMES } from "../../generated/icons.ts";
import { resolveImport } from "../compile/bundle.ts";
import { lineOfField } from "../compile/rows.ts";
import type { CompiledPack } from "../compiled.ts";
import { type PackProblem, warning } from "../problem.ts";
import { contentKind, folderOf, MANIFEST_FILE, PACK_FOLDERS, README_FILE, whereFilesGo } from "../source/layout.ts";
import { contentPaths, type PackSource, pathsOf, productPaths } from "../source/source.ts";
import { forgottenChanges } from "./forgotten-changes.ts";

const ICONS = new Set(ICON_NAMES);
const NAMED_PRODUCT = /^(?:export\s+)?(?:const|let)\s+(\w+)\s*=\s*define[A-Z]\w*\(/gm;

/** Finds what a pack may hold but its author probably meant otherwise: content that no table would ever show, or a change that none would keep. */
export function packWarnings(source: PackSource, pack: CompiledPack): PackProblem[] {
  const used = usedFiles(source);
  const found = [
    ...unusedFiles(source, used),
    ...unusedProducts(source, used),
    ...forgottenChanges(source),
    ...unknownIcons(source, pack),
    ...unusedPictures(source, pack),
  ];
  if (Object.keys(pack.files).length > 0) return found;
  return [...found, warning("EMPTY_PACK", MANIFEST_FILE, "The pack has no products, rules or modes.")];
}

/** Returns the products' files and all that they import, even for types alone. */
function usedFiles(source: PackSource): Set<string> {
  const used = new Set(productPaths(source));
  for (const path of used) {
    for (const { fileName } of ts.preProcessFile(source[path] as string).importedFiles) {
      const imported = resolveImport(source, path, fileName);
      if (imported) used.add(imported);
    }
  }
  return used;
}

function unusedFiles(source: PackSource, used: ReadonlySet<string>): PackProblem[] {
  return pathsOf(source, /\.(ts|js|json|jsonl)$/)
    .filter((path) => path !== MANIFEST_FILE && !contentKind(path) && !used.has(path))
    .map((path) => {
      const [folder = "", ...rest] = path.split("/");
      const hint =
        rest.length > 0 && !folderOf(path) ? didYouMean(folder.toLowerCase(), Object.keys(PACK_FOLDERS)) : "";
      const advice = /\bdefineBot\(/.test(source[path] as string)
        ? "End a bot's name in .bot.ts, so that it stays out of the pack."
        : whereFilesGo(path) + hint;
      return warning("UNUSED_FILE", path, `Nothing reads or imports this file. ${advice}`);
    });
}

/** Finds the products that are given a name which no code mentions again. */
function unusedProducts(source: PackSource, used: ReadonlySet<string>): PackProblem[] {
  const mentions = new Map<string, number>();
  for (const path of used) {
    for (const [word] of (source[path] as string).matchAll(/(?<![\w"'-])\w+/g)) {
      mentions.set(word, (mentions.get(word) ?? 0) + 1);
    }
  }
  return [...used].flatMap((path) => {
    const text = source[path] as string;
    const unused = [...text.matchAll(NAMED_PRODUCT)].find(([, name = ""]) => mentions.get(name) === 1);
    if (!unused) return [];
    const message = `${unused[1]} is not in the pack. Make each product the default export of a file of its own.`;
    return [{ ...warning("UNUSED_PRODUCT", path, message), line: text.slice(0, unused.index).split("\n").length }];
  });
}

/** Finds the pictures that are neither on a card nor, by their file's name, in the README. */
function unusedPictures(source: PackSource, { pictures = {} }: CompiledPack): PackProblem[] {
  const shown = new Set(Object.values(pictures).map((path) => source[path]));
  const readme = source[README_FILE] ?? "";
  const inReadme = (name: string): boolean => readme.includes(name) || readme.includes(encodeURI(name));
  return contentPaths(source, "pictures")
    .filter((path) => !shown.has(source[path]) && !inReadme(posix.basename(path)))
    .map((path) => warning("UNUSED_FILE", path, `No card shows this picture. Give a row \`art: "${path}"\`.`));
}

function unknownIcons(source: PackSource, pack: CompiledPack): PackProblem[] {
  const { products, rules, modes = [], feats = [], files } = pack;
  return [...products, ...rules, ...modes, ...feats].flatMap(({ id, icon }) => {
    if (icon === undefined || ICONS.has(icon)) return [];
    const file = files[id] as string;
    const message = `There is no icon "${icon}", so the card shows a plain token.${didYouMean(icon, ICON_NAMES)}`;
    return [{ ...warning("UNKNOWN_ICON", file, message), product: id, line: lineOfField(source[file] ?? "", "icon") }];
  });
}
