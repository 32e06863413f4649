import { mkdir, writeFile } from "node:fs/promises";
import { dirname } from "node:path";
import { DEFAULT_PROFILE, DEFAULT_REGISTRY, GAMES, PROFILES, WRITTEN_PROFILES } from "@boxman/catalog";
import {
  BoxmanError,
  EXTENDS_KEY,
  type Profile,
  parentProfile,
  profileKeys,
  profileProblems,
  resolveProfile,
  rowsOf,
} from "@boxman/engine";
import { changesTo, knobText, NO_PARENT, profileFormatOf, profileNamedBy, writeProfile } from "@boxman/server/editing";
import colors from "picocolors";
import { EXIT } from "../exit.ts";
import { inspectProfile, withInherited } from "../read-profile.ts";

interface ProfileOptions {
  readonly profile?: string;
  readonly json?: boolean;
}

const games = GAMES.map((kit) => kit.game);
const keys = profileKeys(games, rowsOf(DEFAULT_REGISTRY));
const DEFAULTS = resolveProfile(games, keys, {});

function parentOf(name: string): string {
  return parentProfile(WRITTEN_PROFILES[name]) ?? NO_PARENT;
}

function shippedProfile(name: string): Profile {
  const profile = Object.hasOwn(PROFILES, name) && PROFILES[name];
  if (profile) return profile;
  throw new BoxmanError("UNKNOWN_PROFILE", `There is no profile "${name}". Use ${Object.keys(PROFILES).join(", ")}.`);
}

export async function exportProfile(file: string, { profile = DEFAULT_PROFILE, json }: ProfileOptions): Promise<void> {
  const text = writeProfile(profileFormatOf(file), keys, shippedProfile(profile), profile, WRITTEN_PROFILES[profile]);
  await mkdir(dirname(file), { recursive: true });
  await writeFile(file, text);
  const written = { ok: true, file, keys: keys.size };
  console.log(json ? JSON.stringify(written) : `Wrote the ${keys.size} keys of ${profile} to ${file}.`);
}

export async function checkProfile(file: string, { profile: asked, json }: ProfileOptions): Promise<void> {
  shippedProfile(asked ?? DEFAULT_PROFILE);
  const read = await inspectProfile(file, keys);
  const isOfSeveral = read.profiles.length > 1;
  const own = isOfSeveral ? null : (read.profiles[0]?.profile ?? null);
  const profile = asked ?? (own !== null && Object.hasOwn(PROFILES, own) ? own : DEFAULT_PROFILE);
  const checked = (read.profiles.length > 0 ? read.profiles : [{ profile, values: {} }]).map((part) => {
    const name = isOfSeveral ? (part.profile as string) : profile;
    const base = shippedProfile(name);
    const parent = parentProfile(part.values);
    // A file that names a parent inherits every key that it leaves out, as it does when it is imported.
    const rest = parent === undefined || parent === NO_PARENT ? base : DEFAULTS;
    const values = { ...rest, ...withInherited(part.values) };
    const moves = parent !== undefined && parent !== parentOf(name);
    const conflicts = profileProblems(games, keys, values).map((problem) =>
      isOfSeveral ? { ...problem, message: `In ${name}: ${problem.message}` } : problem,
    );
    return { name, changes: { ...(moves && { [EXTENDS_KEY]: parent }), ...changesTo(keys, base, values) }, conflicts };
  });
  const problems = [...read.problems, ...checked.flatMap(({ conflicts }) => conflicts)];
  const ok = problems.length === 0;
  process.exitCode = ok ? EXIT.ok : EXIT.failed;
  const meant = isOfSeveral ? profile : (own ?? profileNamedBy(file, Object.keys(PROFILES)) ?? profile);
  const note =
    meant === profile ? undefined : `This file seems to be for ${meant}, but it is compared with ${profile}.`;
  if (json) {
    const profiles = Object.fromEntries(ok ? checked.map(({ name, changes }) => [name, changes]) : []);
    const report = { ok, changes: profiles[profile] ?? {}, problems, note };
    return console.log(
      JSON.stringify(isOfSeveral || profile !== (asked ?? DEFAULT_PROFILE) ? { ...report, profiles } : report),
    );
  }
  if (note) console.log(colors.yellow(note));
  for (const { message } of problems) console.log(`${colors.red("✗")} ${message}`);
  if (!ok) return console.log(`${file} would change nothing until that is put right.`);
  console.log(checked.map(({ name, changes }) => describeChanges(name, changes)).join("\n\n"));
}

function describeChanges(profile: string, changes: Profile): string {
  const base = shippedProfile(profile);
  const lines = [...keys].flatMap(([key, { knob }]) => {
    const value = changes[key];
    if (value === undefined) return [];
    return `${key}: ${colors.dim(knobText(knob, base[key] ?? knob.default))} → ${colors.bold(knobText(knob, value))}`;
  });
  const parent = parentProfile(changes);
  if (parent) lines.unshift(`${EXTENDS_KEY}: ${colors.dim(parentOf(profile))} → ${colors.bold(parent)}`);
  return [...lines, `${lines.length || "No"} ${lines.length === 1 ? "change" : "changes"} to ${profile}.`].join("\n");
}
