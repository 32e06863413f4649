import { BoxmanError } from "../refusal.ts";
import { didYouMean } from "../suggest.ts";
import type { Profile, Profiles } from "./profile.ts";

/** A profile names the profile that it extends under this key. No knob has it, since a knob's key holds a dot. */
export const EXTENDS_KEY = "extends";

/** Returns a name and all that it extends, nearest first. It stops before it would go round a circle. */
export function lineage(name: string, parentOf: (name: string) => string | undefined): string[] {
  const names = new Set<string>();
  for (let at: string | undefined = name; at !== undefined && !names.has(at); at = parentOf(at)) names.add(at);
  return [...names];
}

/** Returns what `lineage` does, but throws if the names go round in a circle. */
export function checkedLineage(name: string, parentOf: (name: string) => string | undefined): string[] {
  const names = lineage(name, parentOf);
  const again = parentOf(names.at(-1) as string);
  if (again === undefined) return names;
  throw new BoxmanError("CIRCULAR_EXTENDS", `extends goes round in a circle: ${[...names, again].join(" → ")}.`);
}

export function parentProfile(profile: Profile | undefined): string | undefined {
  return profile?.[EXTENDS_KEY]?.toString();
}

/** Merges the profiles of a lineage, so that the nearest one that sets a key gives its value. */
export function valuesAlong(nearestFirst: readonly (Profile | undefined)[]): Profile {
  const { [EXTENDS_KEY]: _parent, ...values }: Profile = Object.assign({}, ...nearestFirst.toReversed());
  return values;
}

/** Returns a profile's own values over those that it inherits. Throws if it, or a profile that it extends, is missing. */
export function inheritedProfile(profiles: Profiles, name: string): Profile {
  const find = (each: string): Profile => {
    if (Object.hasOwn(profiles, each)) return profiles[each] as Profile;
    const known = Object.keys(profiles);
    const hint = didYouMean(each, known) || ` There is ${known.join(", ")}.`;
    throw new BoxmanError("UNKNOWN_PROFILE", `There is no profile ${JSON.stringify(each)}.${hint}`);
  };
  return valuesAlong(checkedLineage(name, (each) => parentProfile(find(each))).map(find));
}

/** Returns every profile with the values that it inherits filled in. */
export function inheritedProfiles(profiles: Profiles): Profiles {
  return Object.fromEntries(Object.keys(profiles).map((name) => [name, inheritedProfile(profiles, name)]));
}
