import {
  type Game,
  isRecord,
  type KnobValue,
  type Profile,
  type ProfileKeys,
  profileKeys,
  sameJson,
} from "@boxman/engine";
import { type CompiledPack, type PackProblem, type PackSource, readManifest } from "@boxman/packs";
import { compilePack } from "@boxman/packs/compile";
import { consolePack, DEFAULT_PROFILE } from "../editing/index.ts";

/** The files of the exported pack, or the first reason that the console pack does not compile. */
export type ExportResult = { readonly source: PackSource } | { readonly problem: PackProblem };

export interface ExportRequest {
  /** A console pack's files, with the manifest that the exported pack is to have. */
  readonly source: PackSource;
  /** The values that each profile gives the console pack's knobs. */
  readonly profiles: readonly (readonly [name: string, values: Profile])[];
}

/**
 * Makes a console pack into one that stands alone. The standard profile's numbers are written into the code as its
 * defaults. Any number that is not then a default goes into a file for its profile, under `profiles/`.
 */
export async function exportPack(games: readonly Game[], request: ExportRequest): Promise<ExportResult> {
  const { name, game } = readManifest(request.source);
  const rename = (text: string): string => text.replaceAll(`${consolePack(game)}/`, `${name}/`);
  const renamed = Object.fromEntries(Object.entries(request.source).map(([file, text]) => [file, rename(text)]));
  const profiles = request.profiles.map(([profile, values]): [string, Profile] => [
    profile,
    Object.fromEntries(Object.entries(values).map(([key, value]) => [rename(key), value])),
  ]);
  const untuned = await compilePack(renamed, games);
  if (!untuned.ok) return { problem: untuned.problems[0] as PackProblem };
  const before = profileKeys([], untuned.pack);
  const standard = profiles.find(([profile]) => profile === DEFAULT_PROFILE)?.[1] ?? {};
  const { source, keys: after } = await withDefaults(games, renamed, untuned.pack, standard);

  const differences = (values: Profile): Profile =>
    Object.fromEntries(
      [...before]
        .map(([key, { knob }]) => [key, values[key] ?? knob.default] as const)
        .filter(([key, value]) => value !== after.get(key)?.knob.default),
    );
  const oldDefaults = differences({});
  for (const [file, text] of Object.entries(source)) {
    if (file.startsWith("scenarios/"))
      source[file] = text.replace(/^.+$/gm, (line) => withKnobs(line, name, oldDefaults));
  }
  for (const [profile, values] of profiles) {
    const own = differences(values);
    if (Object.keys(own).length > 0) source[`profiles/${profile}.json`] = `${JSON.stringify(own, null, 2)}\n`;
  }
  return { source };
}

/**
 * Writes values into a pack's files as their defaults. The code is rewritten as text, so a file keeps the result only if it
 * still compiles and has exactly the defaults that it was meant to.
 */
async function withDefaults(
  games: readonly Game[],
  original: PackSource,
  pack: CompiledPack,
  values: Profile,
): Promise<{ source: Record<string, string>; keys: ProfileKeys }> {
  const before = profileKeys([], pack);
  let rewrites = Object.entries(pack.files).flatMap(([id, file]) => {
    const own = Object.entries(values).filter(([key]) => before.get(key)?.row === id && key !== `${id}.enabled`);
    const text = own.reduce(
      (sofar, [key, value]) => withDefault(file, sofar, key.slice(id.length + 1), value),
      original[file] as string,
    );
    return own.length > 0
      ? [{ id, file, text, wanted: { ...defaultsOf(before, id), ...Object.fromEntries(own) } }]
      : [];
  });
  while (rewrites.length > 0) {
    const source = { ...original, ...Object.fromEntries(rewrites.map(({ file, text }) => [file, text])) };
    const tried = await compilePack(source, games);
    const keys = tried.ok ? profileKeys([], tried.pack) : undefined;
    const sound = rewrites.filter(({ id, file, wanted }) =>
      tried.ok
        ? sameJson(defaultsOf(keys as ProfileKeys, id), wanted)
        : !tried.problems.some((each) => each.file === file),
    );
    if (keys && sound.length === rewrites.length) return { source, keys };
    // If the compiler blames none of the rewritten files, none can be trusted.
    rewrites = sound.length < rewrites.length ? sound : [];
  }
  return { source: { ...original }, keys: before };
}

function defaultsOf(keys: ProfileKeys, id: string): Profile {
  return Object.fromEntries([...keys].flatMap(([key, { knob, row }]) => (row === id ? [[key, knob.default]] : [])));
}

/** Rewrites a row's file to give one of its knobs, or a field such as its rarity or price, a new default. */
function withDefault(file: string, text: string, name: string, value: KnobValue): string {
  if (file.endsWith(".json")) {
    const rule = JSON.parse(text);
    if (rule.knobs?.[name]) rule.knobs[name].default = value;
    else rule[name] = value;
    return `${JSON.stringify(rule, null, 2)}\n`;
  }
  const literal = JSON.stringify(value);
  const knob = new RegExp(`(\\b${name}\\s*:\\s*(?:percent|chance|oneIn|money|count|times)\\(\\s*)-?[\\d_.]+`);
  const field = new RegExp(`(\\b${name}\\s*:\\s*)(?:["']\\w+["']|[\\d_]+)`);
  const found = [knob, field].find((pattern) => pattern.test(text));
  if (found) return text.replace(found, (_, start) => start + literal);
  return text.replace(/(\s*)\bid\s*:\s*(["']).*?\2,/, (id, indent) => `${id}${indent}${name}: ${literal},`);
}

/** Makes a scenario set the defaults that it was written for, on the products that it mentions. */
function withKnobs(line: string, pack: string, defaults: Profile): string {
  const local = Object.entries(defaults).map(([key, value]) => [key.slice(pack.length + 1), value] as const);
  const used = local.filter(([key]) => line.includes(key.slice(0, key.indexOf("."))));
  try {
    const scenario = JSON.parse(line);
    if (used.length === 0 || !isRecord(scenario)) return line;
    return JSON.stringify({ ...scenario, knobs: { ...Object.fromEntries(used), ...(scenario.knobs as object) } });
  } catch {
    // The check of the exported pack reports a line that is not JSON.
    return line;
  }
}
