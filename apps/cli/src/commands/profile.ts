import { mkdir, writeFile } from "node:fs/promises";
import { dirname } from "node:path";
import { DEFAULT_PROFILE, DEFAULT_REGISTRY, GAMES, PROFILES } from "@boxman/catalog";
import { BoxmanError, type Profile, profileKeys, rowsOf } from "@boxman/engine";
import { changesTo, knobText, profileFormatOf, writeProfile } from "@boxman/server/editing";
import colors from "picocolors";
import { EXIT } from "../exit.ts";
import { inspectProfile } from "../read-profile.ts";

interface ProfileOptions {
  readonly profile?: string;
  readonly json?: boolean;
}

const games = GAMES.map((kit) => kit.game);
const keys = profileKeys(games, rowsOf(DEFAULT_REGISTRY));

function shippedProfile(name: string): Profile {
  const profile = Object.hasOwn(PROFILES, name) && PROFILES[name];
  if (profile) return profile;
  throw new BoxmanError("UNKNOWN_PROFILE", `There is no profile "${name}". Use ${Object.keys(PROFILES).join(", ")}.`);
}

export async function exportProfile(file: string, { profile = DEFAULT_PROFILE, json }: ProfileOptions): Promise<void> {
  const text = writeProfile(profileFormatOf(file), keys, shippedProfile(profile));
  await mkdir(dirname(file), { recursive: true });
  await writeFile(file, text);
  const written = { ok: true, file, keys: keys.size };
  console.log(json ? JSON.stringify(written) : `Wrote the ${keys.size} keys of ${profile} to ${file}.`);
}

export async function checkProfile(file: string, { profile = DEFAULT_PROFILE, json }: ProfileOptions): Promise<void> {
  const base = shippedProfile(profile);
  const { values, problems } = await inspectProfile(file, games, keys, base);
  const changes = changesTo(keys, base, values);
  const ok = problems.length === 0;
  process.exitCode = ok ? EXIT.ok : EXIT.failed;
  if (json) return console.log(JSON.stringify({ ok, changes, problems }));
  for (const { message } of problems) console.log(`${colors.red("✗")} ${message}`);
  const lines = [...keys].flatMap(([key, { knob }]) => {
    const value = changes[key];
    if (value === undefined) return [];
    return `${key}: ${colors.dim(knobText(knob, base[key] ?? knob.default))} → ${colors.bold(knobText(knob, value))}`;
  });
  const count = `${lines.length || "No"} ${lines.length === 1 ? "change" : "changes"} to ${profile}.`;
  console.log([...lines, ok ? count : `${file} would change nothing until that is put right.`].join("\n"));
}
