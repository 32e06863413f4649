import { EXTENDS_KEY, type Knob, type KnobValue, lineage, type Profile, type ProfileKeys } from "@boxman/engine";
import { type Fields, type FieldValue, fieldPath, profileIn } from "./fields.ts";
import { knobText } from "./knob-text.ts";

// A profile names the one that it extends in a value field of its own, so drafts merge that like any other value.

/** A file gives this as the value of `extends` to make a profile independent. No profile can have this name. */
export const NO_PARENT = "(none)";

/** A value that one profile is to have. */
export interface WantedValue {
  readonly profile: string;
  readonly key: string;
  readonly knob: Knob;
  readonly value: KnobValue;
}

export function parentIn(fields: Fields, profile: string): string | undefined {
  return fields[fieldPath.value(profile, EXTENDS_KEY)]?.toString();
}

/** Returns a profile's name and those of the profiles that it extends, nearest first. */
export function lineageIn(fields: Fields, profile: string): string[] {
  return lineage(profile, (name) => parentIn(fields, name));
}

/** Returns the profile that gives a key its value in `profile`, or undefined if the key has its default. */
export function setterIn(fields: Fields, profile: string, key: string): string | undefined {
  return lineageIn(fields, profile).find((name) => fields[fieldPath.value(name, key)] != null);
}

/** Returns the value that a profile sets or inherits, or undefined if the key has its default. */
export function settingIn(fields: Fields, profile: string, key: string): KnobValue | undefined {
  return fields[fieldPath.value(setterIn(fields, profile, key) ?? profile, key)] ?? undefined;
}

export function valueIn(fields: Fields, profile: string, key: string, knob: Knob): KnobValue {
  return settingIn(fields, profile, key) ?? knob.default;
}

/** Returns the value that a profile would have if it did not set the key itself. */
export function inheritedValue(fields: Fields, profile: string, key: string, knob: Knob): KnobValue {
  const parent = parentIn(fields, profile);
  return parent === undefined ? knob.default : valueIn(fields, parent, key, knob);
}

/** Puts a profile's value into words, and says so if it is inherited. */
export function valueText(fields: Fields, keys: ProfileKeys, profile: string, key: string): string {
  const [own, knob] = [fields[fieldPath.value(profile, key)], keys.get(key)?.knob];
  if (!knob) return String(own ?? "none");
  const text = knobText(knob, valueIn(fields, profile, key, knob));
  return own == null && parentIn(fields, profile) !== undefined ? `${text} (inherited)` : text;
}

/** Returns some fields with changes on top. It does not copy them, since a release may have very many. */
export function withChanges(fields: Fields, changes: Fields): Record<string, FieldValue> {
  return Object.assign(Object.create(fields), changes);
}

/** Returns the fields that give profiles some values. A value that a profile would inherit anyway is stored as null. */
export function valueFields(fields: Fields, wanted: readonly WantedValue[]): Fields {
  const after = withChanges(fields, {});
  const depth = ({ profile }: WantedValue): number => lineageIn(fields, profile).length;
  // Go through the extended profiles first, so that each value is compared with what it will then inherit.
  for (const { profile, key, knob, value } of wanted.toSorted((a, b) => depth(a) - depth(b))) {
    const path = fieldPath.value(profile, key);
    after[path] = value !== after[path] && value === inheritedValue(after, profile, key, knob) ? null : value;
  }
  return { ...after };
}

/** Returns the fields that make a profile extend another, or none, and leave it with the values that it has now. */
export function extendingFields(fields: Fields, keys: ProfileKeys, profile: string, parent: string | null): Fields {
  const values = Array.from(keys, ([key, { knob }]) => [key, valueIn(fields, profile, key, knob)]);
  return importedFields(fields, keys, [
    { profile, values: { ...Object.fromEntries(values), [EXTENDS_KEY]: parent ?? NO_PARENT } },
  ]);
}

/**
 * Returns the fields that must change for profiles to have the values in a file. A profile for which the file names a
 * parent inherits every key that the file leaves out. Any other profile keeps its values for those keys.
 */
export function importedFields(
  fields: Fields,
  keys: ProfileKeys,
  parts: readonly { readonly profile: string; readonly values: Profile }[],
): Fields {
  const cleared: Record<string, FieldValue> = {};
  const wanted: WantedValue[] = [];
  for (const { profile, values } of parts) {
    const named = values[EXTENDS_KEY];
    const parent = named === NO_PARENT ? null : named;
    const moves = parent !== undefined && parent !== (parentIn(fields, profile) ?? null);
    if (moves) cleared[fieldPath.value(profile, EXTENDS_KEY)] = parent;
    for (const key of Object.keys(profileIn(fields, profile))) {
      if (keys.has(key) && (moves || (parent && !(key in values)))) cleared[fieldPath.value(profile, key)] = null;
    }
    for (const [key, { knob }] of keys) {
      const value = values[key] ?? (moves && !parent ? valueIn(fields, profile, key, knob) : undefined);
      if (value !== undefined) wanted.push({ profile, key, knob, value });
    }
  }
  const all = { ...cleared, ...valueFields(withChanges(fields, cleared), wanted) };
  return Object.fromEntries(Object.entries(all).filter(([path, to]) => to !== (fields[path] ?? null)));
}
