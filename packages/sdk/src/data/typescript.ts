import type { Handlers } from "@boxman/engine";
import * as sdk from "../index.ts";
import type { DataKnob, DataProduct, Term } from "./data-product.ts";
import { namesIn } from "./fitting.ts";
import { indent, writeHooks } from "./hooks.ts";
import { writeText } from "./text.ts";
import type { Vocabulary } from "./vocabulary.ts";

/** Writes JSON as an author would write it in code, with bare keys and spaces. */
function literal(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(literal).join(", ")}]`;
  if (typeof value !== "object" || value === null) return JSON.stringify(value);
  const key = (name: string): string => (/^[a-z]\w*$/i.test(name) ? name : JSON.stringify(name));
  return `{ ${Object.entries(value)
    .map(([name, part]) => `${key(name)}: ${literal(part)}`)
    .join(", ")} }`;
}

function knobCode({ unit, default: value, ...options }: DataKnob): string {
  return `${unit}(${value}${Object.keys(options).length > 0 ? `, ${literal(options)}` : ""})`;
}

function memoryCode(counters: Readonly<Record<string, Term>>): string {
  const start = (term: Term): string => (typeof term === "number" ? String(term) : `fromKnob(${literal(term)})`);
  const [only, ...others] = Object.values(counters);
  if (others.length === 0) return start(only as Term);
  return `{ ${Object.entries(counters)
    .map(([name, term]) => `${name}: ${start(term)}`)
    .join(", ")} }`;
}

/** Lists the SDK's exports that some lines call or mention. A hook's `roll` is its variable, not the SDK's function. */
function sdkNames(lines: readonly string[]): string[] {
  return [...new Set(lines.flatMap(namesIn))].filter((name) => name !== "roll" && Object.hasOwn(sdk, name)).sort();
}

/** Writes a checked data product as the TypeScript file that does exactly the same. */
export function toTypeScript(vocabulary: Vocabulary, product: DataProduct): string {
  const { $schema, id, name, kind = "permanent", knobs = {}, counters = {}, clauses, text, ...row } = product;
  const { methods, reads, targets } = writeHooks(vocabulary, product);
  const game = vocabulary.game.id;
  const isChip = game === "craps" && kind === "permanent" && row.side !== undefined;
  const fields = { ...(game !== "craps" && { game }), id, name, ...(!isChip && { kind }), ...row };
  const knobLines = Object.entries(knobs).map(([knob, each]) => `${knob}: ${knobCode(each)},`);
  const lines = [
    `export default ${isChip ? "defineChip" : "defineProduct"}({`,
    ...indent([
      ...Object.entries(fields).map(([field, value]) => `${field}: ${literal(value)},`),
      ...(knobLines.length > 0 ? ["knobs: {", ...indent(knobLines), "},"] : []),
      `text: ${literal(text ?? writeText(vocabulary, product))},`,
      ...(Object.keys(counters).length > 0 ? [`memory: ${memoryCode(counters)},`] : []),
      ...(reads.length > 0 ? [`reads: ${literal(reads)},`] : []),
      ...(targets.length > 0 ? [`targets: ${literal(targets)},`] : []),
      ...methods.flat(),
    ]),
    "});",
  ];
  return `import { ${sdkNames(lines).join(", ")} } from "@boxman/sdk";\n\n${lines.join("\n")}\n`;
}

/**
 * Makes the handlers of a checked data product, to be called directly. They need no sandbox, because their code is put
 * together from the vocabulary's own entries, none of which loops without bound or reaches outside its arguments.
 */
export function toHandlers(vocabulary: Vocabulary, product: DataProduct): Handlers {
  const lines = writeHooks(vocabulary, product).methods.flat();
  const make = new Function(
    "sdk",
    `"use strict"; const { ${sdkNames(lines).join(", ")} } = sdk;\nreturn {\n${lines.join("\n")}\n};`,
  );
  return make(sdk);
}
