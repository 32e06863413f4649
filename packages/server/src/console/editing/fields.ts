import type { KnobValue, Profile } from "@boxman/engine";

/**
 * Designers edit a release as a flat set of fields, and a draft is the set of fields that it changes. Edits are merged
 * field by field: edits to different fields both stay, and edits to the same field either agree or clash.
 */
export type Field =
  /** This field is true while the profile exists. A draft keeps a deleted profile's values, in case it is restored. */
  | { readonly kind: "profile"; readonly profile: string }
  /** This field is absent while the knob has its default, or inherits. Under the key `extends`, it names a profile. */
  | { readonly kind: "value"; readonly profile: string; readonly key: string }
  /** This field holds the hash of a built-in or published pack. */
  | { readonly kind: "pack"; readonly pack: string }
  /** This field lists the packs in the order in which they are to load. Only a draft that was pushed has it. */
  | { readonly kind: "order" }
  /** This field holds the text of a file of a console pack. */
  | { readonly kind: "file"; readonly pack: string; readonly file: string };

/** Null stands for a field that is absent. */
export type FieldValue = KnobValue | null;

/** The values of some fields, by their paths. */
export type Fields = Readonly<Record<string, FieldValue>>;

/** Sets a field to `to`, provided that it still holds `from`, the value that its editor last saw. */
export interface Edit {
  readonly path: string;
  readonly from: FieldValue;
  readonly to: FieldValue;
  /** Marks an edit that creates a profile, whose values are to be exactly those that are saved with it. */
  readonly clones?: true;
  /** For an edit that deletes a profile, these are the values that its editor saw in the profile. */
  readonly seen?: Profile | undefined;
}

export const PROFILE_NAME = /^[a-z0-9]+(-[a-z0-9]+)*$/;
export const LONGEST_PROFILE_NAME = 32;
export const CHANGES_PER_PAGE = 100;
export const MOST_EDITS_PER_CALL = 5000;

const CONSOLE_PACK_PREFIX = "house-";

export const ORDER_PATH = "order:packs";

export const fieldPath = {
  profile: (profile: string): string => `profile:${profile}`,
  value: (profile: string, key: string): string => `value:${profile}:${key}`,
  pack: (pack: string): string => `pack:${pack}`,
  file: (pack: string, file: string): string => `file:${pack}:${file}`,
};

export function fieldAt(path: string): Field | undefined {
  if (path === ORDER_PATH) return { kind: "order" };
  const [kind, name, part, extra] = path.split(":");
  if (!name || part === "" || extra !== undefined) return undefined;
  if (part === undefined) {
    if (kind === "profile") return { kind, profile: name };
    return kind === "pack" ? { kind, pack: name } : undefined;
  }
  if (kind === "value") return { kind, profile: name, key: part };
  return kind === "file" ? { kind, pack: name, file: part } : undefined;
}

/** Returns the name of a game's console pack. It holds what designers write, and no other pack can be edited. */
export function consolePack(game: string): string {
  return CONSOLE_PACK_PREFIX + game;
}

export function isConsolePack(pack: string): boolean {
  return pack.startsWith(CONSOLE_PACK_PREFIX);
}

/** Returns true if modders may not publish a pack under this name. */
export function isReservedPack(pack: string, builtIn: readonly { manifest: { name: string } }[]): boolean {
  return isConsolePack(pack) || builtIn.some(({ manifest }) => manifest.name === pack);
}

/** Returns the path of the scenarios for a product's, a rule's or a mode's file. Any other path is returned unchanged. */
export function scenariosOf(file: string): string {
  return file.replace(/^(chips|products|rules|modes)\/(.+)\.\w+$/, "scenarios/$2.jsonl");
}

/** Returns the fields whose paths start with a prefix, with the prefix removed. */
function under(fields: Fields, prefix: string): [name: string, value: KnobValue][] {
  const found: [string, KnobValue][] = [];
  for (const path in fields) {
    const value = fields[path];
    if (value != null && path.startsWith(prefix)) found.push([path.slice(prefix.length), value]);
  }
  return found;
}

export function profileNames(fields: Fields): string[] {
  return under(fields, fieldPath.profile("")).map(([name]) => name);
}

/** Returns the values that a profile sets itself, which include `extends` if it extends another. */
export function profileIn(fields: Fields, profile: string): Profile {
  return Object.fromEntries(under(fields, fieldPath.value(profile, "")));
}

export function filesIn(fields: Fields, pack: string): Record<string, string> {
  return Object.fromEntries(under(fields, fieldPath.file(pack, "")).map(([file, text]) => [file, String(text)]));
}
