import { setImmediate } from "node:timers/promises";
import type { ProductDef, Profile } from "@boxman/engine";
import { digest, type EditableRelease, type SourcedPack } from "./editable-releases.ts";
import { isConsolePack } from "./editing/index.ts";

const OWN_PATH = /["'`]\.\.?\//;

/** A file that must pass the validator. A product's file has one of these for each way that its knobs are tuned. */
export interface Requirement {
  readonly file: string;
  /** These are the values of all the product's knobs, by key. */
  readonly tuning: Profile;
  /** This is a digest of everything that the result depends on. */
  readonly key: string;
}

/** Every draft is compared with its base, so a release's requirements are worked out once. */
const known = new WeakMap<EditableRelease, Map<SourcedPack, Requirement[]>>();

/** Lists what each pack must pass. */
export async function requirementsOf(
  editable: EditableRelease,
): Promise<ReadonlyMap<SourcedPack, readonly Requirement[]>> {
  const earlier = known.get(editable);
  if (earlier) return earlier;
  const profiles = [...editable.profiles.values()];
  const requirements = new Map<SourcedPack, Requirement[]>();
  for (const sourced of editable.packs) {
    await setImmediate();
    const isOwn = isConsolePack(sourced.pack.manifest.name);
    requirements.set(sourced, isOwn ? ofConsolePack(editable, sourced, profiles) : ofRetuned(sourced, profiles));
  }
  known.set(editable, requirements);
  return requirements;
}

/** Returns as few profiles as hold every tuning of these requirements, and no other tuning of their products. */
export function profilesFor(requirements: readonly Requirement[]): Profile[] {
  const byFile = new Map<string, Profile[]>();
  for (const { file, tuning } of requirements) byFile.set(file, [...(byFile.get(file) ?? []), tuning]);
  const lists = [...byFile.values()];
  return Array.from({ length: Math.max(...lists.map(({ length }) => length)) }, (_, at) =>
    Object.fromEntries(lists.flatMap((tunings) => Object.entries(tunings[at] ?? tunings[0] ?? {}))),
  );
}

/** Returns each distinct set of values that the profiles give a product's knobs, whether they set them or not. */
function tuningsOf({ id, knobs }: ProductDef, profiles: readonly Profile[]): Profile[] {
  const defaults = Object.entries(knobs).map(([name, knob]) => [`${id}.${name}`, knob.default] as const);
  const lists = profiles.map((profile) => defaults.map(([key, usual]) => profile[key] ?? usual));
  return [...new Map(lists.map((values) => [JSON.stringify(values), values])).values()].map((values) =>
    Object.fromEntries(defaults.map(([key, usual], at) => [key, values[at] ?? usual])),
  );
}

/** A built-in or uploaded pack has already passed with its defaults, so only its other tunings need checking. */
function ofRetuned({ pack }: SourcedPack, profiles: readonly Profile[]): Requirement[] {
  return pack.products.flatMap((def) =>
    tuningsOf(def, [{}, ...profiles])
      .slice(1)
      .map((tuning) => ({ file: pack.files[def.id] as string, tuning, key: digest([pack.hash, tuning]) })),
  );
}

/** A product that imports no file of its pack depends only on shared code. A scenario depends on the whole catalog. */
function ofConsolePack(
  { packs }: EditableRelease,
  { pack, source }: SourcedPack,
  profiles: readonly Profile[],
): Requirement[] {
  const products = new Map(pack.products.map((def) => [pack.files[def.id], def]));
  const files = Object.entries(source);
  const isCode = (file: string): boolean => file.endsWith(".ts") || products.has(file);
  const code = files.filter(([file]) => isCode(file));
  const standsAlone = (file: string, text: string): boolean => products.has(file) && !OWN_PATH.test(text);
  const [all, shared] = [digest(code), digest(code.filter(([file, text]) => !standsAlone(file, text)))];
  const catalog = packs.map((each) => each.pack.hash).sort();
  return files.flatMap(([file, text]) => {
    const def = products.get(file);
    const context = isCode(file) ? (standsAlone(file, text) ? shared : all) : catalog;
    const written = digest([pack.manifest.name, file, text, context]);
    return (def ? tuningsOf(def, profiles) : [{}]).map((tuning) => ({ file, tuning, key: digest([written, tuning]) }));
  });
}
