import { readFileSync } from "node:fs";

/** The modder's guide writes this for the address of a server. */
export const GUIDE_SERVER = "https://boxman.example";

/** A fenced block holds commands, or a file whose path follows the name of its language. */
export interface Block {
  readonly language: string;
  readonly path: string;
  readonly text: string;
}

/** Returns the fenced blocks of a page, given by its path in the repository. */
export function blocksOf(page: string): Block[] {
  const text = readFileSync(new URL(`../../../${page}`, import.meta.url), "utf8");
  const fences = text.matchAll(/^```(\w+) ?(.*)\n([\s\S]*?)^```/gm);
  return Array.from(fences, ([, language = "", path = "", text = ""]) => ({ language, path, text }));
}
