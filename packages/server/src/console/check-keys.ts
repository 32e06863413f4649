import { setImmediate } from "node:timers/promises";
import type { ProductDef, Profile } from "@boxman/engine";
import { digest, type EditableRelease, type SourcedPack } from "./editable-releases.ts";
import { isConsolePack } from "./editing/index.ts";

const OWN_PATH = /["'`]\.\.?\//;

/** Lists each pack's files that must pass the validator. Each has a digest of everything that its result depends on. */
export async function checkKeys(editable: EditableRelease): Promise<Map<SourcedPack, Map<string, string>>> {
  const profiles = [...editable.profiles.values()];
  const keys = new Map<SourcedPack, Map<string, string>>();
  for (const sourced of editable.packs) {
    await setImmediate();
    const isOwn = isConsolePack(sourced.pack.manifest.name);
    keys.set(sourced, isOwn ? ofConsolePack(editable, sourced, profiles) : ofRetuned(sourced, profiles));
  }
  return keys;
}

/** Returns each distinct set of values that the profiles give a product's knobs. Null stands for a default. */
function tuningsOf({ id, knobs }: ProductDef, profiles: readonly Profile[]): string[] {
  const tuning = (profile: Profile): string =>
    JSON.stringify(Object.keys(knobs).map((knob) => profile[`${id}.${knob}`]));
  return [...new Set(profiles.map(tuning))].sort();
}

/** A built-in or uploaded pack has already passed with its defaults, so only its retuned products need checking. */
function ofRetuned({ pack }: SourcedPack, profiles: readonly Profile[]): Map<string, string> {
  const isRetuned = ({ id, knobs }: ProductDef): boolean =>
    Object.keys(knobs).some((knob) => profiles.some((profile) => `${id}.${knob}` in profile));
  return new Map(
    pack.products
      .filter(isRetuned)
      .map((def) => [pack.files[def.id] as string, digest([pack.hash, def.id, tuningsOf(def, profiles)])]),
  );
}

/** A product that imports no file of its pack depends only on shared code. A scenario depends on the whole catalog. */
function ofConsolePack(
  { packs }: EditableRelease,
  { pack, source }: SourcedPack,
  profiles: readonly Profile[],
): Map<string, string> {
  const products = new Map(pack.products.map((def) => [pack.files[def.id], def]));
  const files = Object.entries(source);
  const isCode = (file: string): boolean => file.endsWith(".ts") || products.has(file);
  const code = files.filter(([file]) => isCode(file));
  const standsAlone = (file: string, text: string): boolean => products.has(file) && !OWN_PATH.test(text);
  const [all, shared] = [digest(code), digest(code.filter(([file, text]) => !standsAlone(file, text)))];
  const catalog = packs.map((each) => each.pack.hash).sort();
  return new Map(
    files.map(([file, text]) => {
      const def = products.get(file);
      const context = isCode(file)
        ? [standsAlone(file, text) ? shared : all, def && tuningsOf(def, profiles)]
        : catalog;
      return [file, digest([pack.manifest.name, file, text, context])];
    }),
  );
}
