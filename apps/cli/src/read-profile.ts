import { PROFILES } from "@boxman/catalog";
import {
  BoxmanError,
  type Game,
  type Profile,
  type ProfileKeys,
  parentProfile,
  profileProblems,
  valuesAlong,
} from "@boxman/engine";
import { NO_PARENT, type ProfileFile, readProfileFile } from "@boxman/server/editing";
import { readBytes } from "./read-text.ts";

/** Reads a file that the user named. Its columns may be named after the shipped profiles. */
export async function inspectProfile(path: string, keys: ProfileKeys): Promise<ProfileFile> {
  return readProfileFile(path, await readBytes(path), { keys, profiles: Object.keys(PROFILES) });
}

/** Returns a file's values over those of the shipped profile that it extends, if it names one. */
export function withInherited(values: Profile): Profile {
  const parent = parentProfile(values);
  return valuesAlong([values, parent === undefined || parent === NO_PARENT ? undefined : PROFILES[parent]]);
}

/** Returns the values in a file of one profile. Throws if it has several, or any problem. */
export async function readProfile(path: string, games: readonly Game[], keys: ProfileKeys): Promise<Profile> {
  const { profiles, problems } = await inspectProfile(path, keys);
  const values = withInherited(profiles[0]?.values ?? {});
  const messages = [...problems, ...profileProblems(games, keys, values)].map(({ message }) => message);
  if (profiles.length > 1) {
    messages.push(`It has ${profiles.map(({ profile }) => profile).join(", ")}. Give a file that has one profile.`);
  }
  if (messages.length === 0) return values;
  throw new BoxmanError("INVALID_PROFILE", messages.map((message) => `${path}: ${message}`).join("\n"));
}
