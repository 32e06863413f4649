import { isRecord, type Json, type JsonObject } from "../json.ts";
import { luckyChances, NO_LUCK } from "../random/hook-rng.ts";
import { formatKnob, type NumberKnob } from "./knobs.ts";
import { startingMemory } from "./starting-memory.ts";

const PLACEHOLDER = /\{([^{}]*)\}/g;
/** Matches a placeholder and any article before it. A capital A counts as an article only where it starts a sentence. */
const ARTICLE_AND_PLACEHOLDER = /((?<!\S)an? |(?<=^|[.:!?] )An? )?\{([^{}]*)\}/g;
/** Matches the numbers that are spoken with a vowel first: 8, 11, 18, 80, 800, 11,000 and so on. */
const VOWEL_FIRST = /^(8|1[18](?!\d))/;

interface Template {
  readonly text: string;
  readonly knobs: Readonly<Record<string, NumberKnob>>;
  readonly memory?: Json;
}

/**
 * Fills a row's text: `{name}` is a knob in its unit, and `{memory}` or `{memory.key}` is what it remembers.
 * `{name|roll|rolls}` is the first word if that number is 1, and the second if not. An "a" or "an" before a number
 * is made to agree with it.
 */
export function cardText(
  row: Template,
  knobs: Readonly<Record<string, number>>,
  memory: Json = startingMemory(row.memory, (knob) => knobs[knob]),
  luck: number = NO_LUCK,
): string {
  const fill = (inside: string): string => {
    const [name = "", one, many = ""] = inside.split("|");
    const knob = Object.hasOwn(row.knobs, name) ? row.knobs[name] : undefined;
    const value = knob ? (knobs[name] ?? knob.default) : recall(memory, name);
    if (one !== undefined) return value === 1 ? one : many;
    if (!knob || typeof value !== "number") return formatMemory(value);
    if (knob.unit === "oneIn")
      return `${formatKnob("count", Math.min(value, luck / NO_LUCK))} in ${formatKnob("count", value)}`;
    return formatKnob(knob.unit, knob.unit === "chance" ? luckyChances(value, luck) / 100 : value);
  };
  return row.text.replace(ARTICLE_AND_PLACEHOLDER, (_, article: string | undefined = "", inside: string) => {
    const shown = fill(inside);
    if (!article || !/^×?\d/.test(shown)) return article + shown;
    return `${article[0]}${VOWEL_FIRST.test(shown) ? "n" : ""} ${shown}`;
  });
}

/** Returns a count with its noun, as in "1 round" or "3 rounds". */
export function countOf(count: number, noun: string): string {
  return `${formatKnob("count", count)} ${noun}${count === 1 ? "" : "s"}`;
}

const shownPaths = new WeakMap<Template, readonly string[]>();

/** Returns only the parts of a memory that a row's text shows. */
export function shownMemory(row: Template, memory: Json): Json {
  const paths =
    shownPaths.get(row) ?? Array.from(row.text.matchAll(PLACEHOLDER), ([, inside = ""]) => inside.split("|")[0] ?? "");
  shownPaths.set(row, paths);
  const keep = (part: Json, path: string): Json => {
    if (paths.includes(path)) return part;
    if (!isRecord(part) || !paths.some((shown) => shown.startsWith(`${path}.`))) return null;
    if (Array.isArray(part)) return part.map((item, at) => keep(item, `${path}.${at}`));
    const fields = Object.entries(part as JsonObject).map(([key, value]) => [key, keep(value, `${path}.${key}`)]);
    return Object.fromEntries(fields.filter(([, value]) => value !== null));
  };
  return keep(memory, "memory");
}

export function templateProblems(row: Template): string[] {
  return Array.from(row.text.matchAll(PLACEHOLDER)).flatMap(([whole, inside = ""]) => {
    const [name = "", ...words] = inside.split("|");
    if (!Object.hasOwn(row.knobs, name) && recall(row.memory, name) === undefined) {
      return `{${name}} is neither a knob nor a part of the memory`;
    }
    return words.length === 0 || words.length === 2 ? [] : `${whole} needs two words, as in {${name}|roll|rolls}`;
  });
}

function recall(memory: Json | undefined, path: string): unknown {
  const [root, ...keys] = path.split(".");
  if (root !== "memory") return undefined;
  return keys.reduce<unknown>(
    (part, key) => (isRecord(part) && Object.hasOwn(part, key) ? part[key] : undefined),
    memory,
  );
}

function formatMemory(value: unknown): string {
  if (typeof value === "number") return formatKnob("count", value);
  if (typeof value === "boolean") return value ? "yes" : "no";
  if (Array.isArray(value) && value.length > 0) return value.map(formatMemory).join(", ");
  return typeof value === "string" ? value.replace(/\p{Cc}/gu, " ") : "none";
}
