import { PROFILES } from "@boxman/catalog";
import { BoxmanError, type Game, type Profile, type ProfileKeys, profileProblems } from "@boxman/engine";
import { type ProfileFile, readProfileFile } from "@boxman/server/editing";
import { readBytes } from "./read-text.ts";

/** Reads a file that the user named. Its columns may be named after the shipped profiles. */
export async function inspectProfile(path: string, keys: ProfileKeys): Promise<ProfileFile> {
  return readProfileFile(path, await readBytes(path), { keys, profiles: Object.keys(PROFILES) });
}

/** Returns the values in a file of one profile. Throws if it has several, or any problem. */
export async function readProfile(path: string, games: readonly Game[], keys: ProfileKeys): Promise<Profile> {
  const { profiles, problems } = await inspectProfile(path, keys);
  const values = profiles[0]?.values ?? {};
  const messages = [...problems, ...profileProblems(games, keys, values)].map(({ message }) => message);
  if (profiles.length > 1) {
    messages.push(`It has ${profiles.map(({ profile }) => profile).join(", ")}. Give a file that has one profile.`);
  }
  if (messages.length === 0) return values;
  throw new BoxmanError("INVALID_PROFILE", messages.map((message) => `${path}: ${message}`).join("\n"));
}
