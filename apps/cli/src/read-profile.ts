import { BoxmanError, type Game, type Profile, type ProfileKeys, profileProblems } from "@boxman/engine";
import { type ProfileFile, profileFormatOf, readProfileFile } from "@boxman/server/editing";
import { readText } from "./read-text.ts";

/** Reads a profile file, and lists the problems that it has when it is applied on top of `base`. */
export async function inspectProfile(
  path: string,
  games: readonly Game[],
  keys: ProfileKeys,
  base: Profile = {},
): Promise<ProfileFile> {
  const file = readProfileFile(profileFormatOf(path), await readText(path), keys);
  const conflicts = profileProblems(games, keys, { ...base, ...file.values });
  return conflicts.length > 0 ? { values: {}, problems: conflicts } : file;
}

export async function readProfile(path: string, games: readonly Game[], keys: ProfileKeys): Promise<Profile> {
  const { values, problems } = await inspectProfile(path, games, keys);
  if (problems.length === 0) return values;
  throw new BoxmanError("INVALID_PROFILE", problems.map(({ message }) => `${path}: ${message}`).join("\n"));
}
