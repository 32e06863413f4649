import { readFileSync, statSync } from "node:fs";
import { posix, relative, resolve, sep } from "node:path";
import { BoxmanError } from "@boxman/engine";
import ts from "typescript";
import { typeProblems } from "../check/types.ts";
import { bundlePack, importCandidates, type Place, SDK_NAME } from "../compile/bundle.ts";
import type { PackProblem } from "../problem.ts";
import type { PackSource } from "../source/source.ts";
import type { BotFile } from "./load-bot.ts";

const LARGEST_FILE_MIB = 4;
const PROBLEMS_SHOWN = 10;
/** A bot may print, although the standard library that it is checked against has no console. */
const CONSOLE_TYPES = {
  "console.d.ts": 'declare const console: Record<"log" | "info" | "warn" | "error", (...parts: unknown[]) => void>;',
};
/** These replace the messages that speak of packs and hooks. */
const MESSAGES: Readonly<Record<string, string>> = {
  IMPURE_CODE: "A bot has no Math.random and no Date, so that a seed decides its runs. Draw from its rng.",
  FORBIDDEN_IMPORT: `This import cannot be found. A bot imports only "${SDK_NAME}" and its own .ts and .json files.`,
};

export interface CompiledBot {
  readonly file: BotFile;
  /** Rewrites a message that ends in a stack trace through the bot's code, so that it names a line of the bot's files. */
  explain(message: string): string;
}

// A bot's files are keyed by their whole paths, so that one may import from a folder above it.
const keyOf = (path: string): string => resolve(path).split(sep).join(posix.sep).replace(/^\//, "");
const pathOf = (key: string): string => (sep === posix.sep ? `/${key}` : key);

function placeText({ file, line }: Place): string {
  const near = relative(".", pathOf(file));
  return `${near.startsWith("..") ? pathOf(file) : near}:${line}`;
}

/** Reads a file, and every file of the user's own that it leads to. */
function readWithImports(key: string, source: Record<string, string> = {}): PackSource {
  if (Object.hasOwn(source, key)) return source;
  if (statSync(pathOf(key)).size > LARGEST_FILE_MIB * 2 ** 20)
    throw new BoxmanError("FILE_TOO_LARGE", `${pathOf(key)} is larger than ${LARGEST_FILE_MIB} MiB.`);
  const text = new TextDecoder().decode(readFileSync(pathOf(key)));
  source[key] = text;
  for (const { fileName } of key.endsWith(".ts") ? ts.preProcessFile(text).importedFiles : []) {
    const found = importCandidates(key, fileName).find(isFile);
    if (found) readWithImports(found, source);
  }
  return source;
}

function isFile(key: string): boolean {
  try {
    return statSync(pathOf(key)).isFile();
  } catch {
    return false;
  }
}

function invalid(problems: readonly PackProblem[]): BoxmanError {
  const lines = problems.map((problem) => `${placeText(problem)} ${MESSAGES[problem.code] ?? problem.message}`);
  const more = lines.length > PROBLEMS_SHOWN ? [`There are ${lines.length - PROBLEMS_SHOWN} more.`] : [];
  const message = ["The bot does not compile.", ...lines.slice(0, PROBLEMS_SHOWN), ...more].join("\n");
  return new BoxmanError("INVALID_BOT", message);
}

/** Checks the types of a bot's file against the SDK, and joins it with what it imports. It runs none of the code. */
export async function compileBot(path: string, game: string): Promise<CompiledBot> {
  const entry = keyOf(path);
  if (!isFile(entry)) throw new BoxmanError("NO_SUCH_FILE", `There is no file ${path}.`);
  if (!entry.endsWith(".ts")) throw new BoxmanError("INVALID_BOT", `A bot is a .ts file, and ${path} is not one.`);
  const source = { ...readWithImports(entry), ...CONSOLE_TYPES };
  const scripts = Object.keys(source).filter((key) => key.endsWith(".ts"));
  const problems = typeProblems(source, game, scripts);
  if (problems.length > 0) throw invalid(problems);
  const bundle = await bundlePack(source, [entry], {});
  if (Array.isArray(bundle)) throw invalid(bundle);
  return {
    file: { name: path, code: bundle.code },
    explain(message) {
      const [text = ""] = message.split(/\n {4}at /);
      const place = bundle.locate(message.slice(text.length));
      return place ? `${text}\nAt ${placeText(place)}` : text;
    },
  };
}
