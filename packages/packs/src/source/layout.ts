import { posix } from "node:path";

export const MANIFEST_FILE = "pack.json";
export const README_FILE = "README.md";

const BITMAPS = ["png", "jpg", "jpeg", "webp", "gif"] as const;

/** These are the folders whose files Boxman reads by itself. A file anywhere else counts only if a product imports it. */
export const PACK_FOLDERS = {
  chips: { holds: "products", endings: ["ts"] },
  products: { holds: "products", endings: ["ts"] },
  rules: { holds: "rules", endings: ["json", "ts"] },
  modes: { holds: "modes", endings: ["json"] },
  feats: { holds: "feats", endings: ["json"] },
  scenarios: { holds: "scenarios", endings: ["jsonl"] },
  art: { holds: "pictures", endings: [...BITMAPS, "svg"] },
} as const;

export type ContentKind = (typeof PACK_FOLDERS)[keyof typeof PACK_FOLDERS]["holds"];

export interface PackFolder {
  readonly holds: ContentKind;
  readonly endings: readonly string[];
}

const TOP_FILES = [
  MANIFEST_FILE,
  README_FILE,
  ...["LICENSE", "LICENCE"].flatMap((name) => [name, `${name}.md`, `${name}.txt`]),
];
/** A file with one of these endings is published from any folder. */
const SHARED_ENDINGS = ["ts", "js", "json", "jsonl", "md"];
const NEVER = /(^|\/)(node_modules\/|\.)|\.(test|d)\.ts$/;
/** Operating systems, editors and package managers leave these files and folders beside an author's own. */
const LITTER = /^(\..*|node_modules|__MACOSX|Thumbs\.db|desktop\.ini|Icon\r|.*~|#.*#)$/is;
/** These files test, play or build a pack, or are archives of it. */
const TOOLING =
  /\.(test|spec|bot|d)\.ts$|^(package(-lock)?\.json|tsconfig.*\.json|biome\.jsonc?|(yarn|bun)\.lock|pnpm-lock\.yaml|vite(st)?\.config\.\w+|[^/]+\.(tgz|tar\.gz|zip))$/;

function endingOf(path: string): string {
  return posix.extname(path).slice(1);
}

/** Returns the entry of `PACK_FOLDERS` that a path lies in, if there is one. */
export function folderOf(path: string): PackFolder | undefined {
  return Object.entries(PACK_FOLDERS).find(([name]) => path.startsWith(`${name}/`))?.[1];
}

/** Returns what Boxman reads a file as, or undefined if it does not read that file by itself. */
export function contentKind(path: string): ContentKind | undefined {
  const folder = folderOf(path);
  return folder?.endings.includes(endingOf(path)) ? folder.holds : undefined;
}

export function isBitmap(path: string): boolean {
  return contentKind(path) === "pictures" && BITMAPS.some((ending) => ending === endingOf(path));
}

/** Says whether a file is part of a pack. Nothing else in its folder is compiled or published. */
export function belongsInPack(path: string): boolean {
  if (NEVER.test(path)) return false;
  if (!path.includes("/")) return TOP_FILES.includes(path) || endingOf(path) === "ts";
  return contentKind(path) !== undefined || SHARED_ENDINGS.includes(endingOf(path));
}

/** Says whether a path is litter, or lies in a folder that is. */
export function isLitter(path: string): boolean {
  return path.split("/").some((name) => LITTER.test(name));
}

export function isTooling(path: string): boolean {
  return TOOLING.test(path);
}

/**
 * Returns the path that a saved file has inside its pack. Windows and macOS do not tell capitals from small letters, and
 * macOS stores an accent apart from its letter, so the same pack can come with its names spelt in several ways.
 */
export function standardPath(saved: string): string {
  const path = saved.normalize("NFC");
  const topFile = TOP_FILES.find((name) => name.toLowerCase() === path.toLowerCase());
  if (topFile) return topFile;
  return path
    .replace(/^[^/]+\//, (folder) => (folderOf(folder.toLowerCase()) ? folder.toLowerCase() : folder))
    .replace(/\.\w+$/, (ending) => ending.toLowerCase());
}

/** Tells the author of a file that Boxman does not read where such a file has to go. */
export function whereFilesGo(path: string): string {
  const own = folderOf(path);
  const endings = ({ endings }: PackFolder): string => endings.map((ending) => `.${ending}`).join(", ");
  const asData = own?.holds === "products" ? ', or in .json if they have "clauses"' : "";
  if (own) return `In this folder, ${own.holds} end in ${endings(own)}${asData}.`;
  const folders: [string, PackFolder][] = Object.entries(PACK_FOLDERS);
  const fitting = folders.filter(([, folder]) => folder.endings.includes(endingOf(path)));
  if (fitting.length === 0) return "A pack holds TypeScript, JSON, Markdown and pictures.";
  const places = new Intl.ListFormat("en-GB", { type: "disjunction" }).format(fitting.map(([name]) => `${name}/`));
  const kinds = new Intl.ListFormat("en-GB").format(new Set(fitting.map(([, { holds }]) => holds)));
  const shared = endingOf(path) === "json" && !path.includes("/") ? ", and data from a folder such as lib/" : "";
  return `Boxman reads ${kinds} from ${places}${shared}.`;
}
