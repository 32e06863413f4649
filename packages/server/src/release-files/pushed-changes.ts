import { BoxmanError, EXTENDS_KEY, parentProfile, profileProblems, sameJson } from "@boxman/engine";
import {
  type CompiledPack,
  describeProblem,
  MANIFEST_FILE,
  normaliseSource,
  orderPacks,
  type PackSource,
  readManifest,
} from "@boxman/packs";
import type { User } from "../accounts/roles.ts";
import { compiledPacks, consoleSource, type EditableRelease, type FieldMap } from "../console/editable-releases.ts";
import { consolePack, type FieldValue, fieldPath, isConsolePack, ORDER_PATH } from "../console/editing/index.ts";
import { flatMapInSlices, slices } from "../console/slices.ts";
import type { Services } from "../context.ts";
import type { ReleaseContent } from "./content.ts";
import { bundleFor } from "./pushed-packs.ts";

/**
 * Returns the fields that a draft must change to turn the live release into some content. Throws if the content has
 * anything that a draft would lose without a word, such as a key that no pack has or a file that does not compile.
 */
export async function pushedChanges(
  services: Services,
  user: User,
  live: EditableRelease,
  { packs, profiles }: ReleaseContent,
): Promise<FieldMap> {
  const { editables } = services.console;
  const wanted = new Map<string, FieldValue>();
  for (const { name, files } of packs) {
    if (!isConsolePack(name)) wanted.set(fieldPath.pack(name), await bundleFor(services, user, live, name, files));
    else for (const [path, text] of consoleFiles(services, live, name, files)) wanted.set(path, text);
  }
  const packsOnly = await editables.changed(live.base, await changesTo(live.fields, wanted));
  const problems = packsOnly.problems.map((problem) => `packs/${problem.pack}/${describeProblem(problem)}`);
  if (problems.length > 0) throw new BoxmanError("INVALID_PACK", problems.join("\n"));

  const order = packs.map(({ name }) => name);
  if (needsOrder(live, compiledPacks(packsOnly), order)) wanted.set(ORDER_PATH, order.join(", "));
  for (const [name, profile] of Object.entries(profiles)) {
    wanted.set(fieldPath.profile(name), true);
    for await (const slice of slices(Object.entries(profile))) {
      for (const [key, value] of slice) {
        const known = packsOnly.keys.get(key);
        const [unknown] = known || key === EXTENDS_KEY ? [] : profileProblems([], packsOnly.keys, { [key]: value });
        if (unknown) throw new BoxmanError(unknown.code, `profiles/${name}.json: ${unknown.message}`);
        // A release does not remember that a profile with no parent spelt out a default.
        if (parentProfile(profile) || known?.knob.default !== value) wanted.set(fieldPath.value(name, key), value);
      }
    }
  }
  return changesTo(live.fields, wanted);
}

async function changesTo(base: FieldMap, wanted: FieldMap): Promise<FieldMap> {
  type Change = [string, FieldValue];
  const set = await flatMapInSlices(wanted, ([path, to]): Change[] => (to === base.get(path) ? [] : [[path, to]]));
  const removed = await flatMapInSlices(base.keys(), (path): Change[] => (wanted.has(path) ? [] : [[path, null]]));
  return new Map([...set, ...removed]);
}

/** Returns a console pack's fields. A file that differs from the live one only in its line endings stays as it is. */
function consoleFiles({ games }: Services, live: EditableRelease, name: string, files: PackSource): [string, string][] {
  const game = games.find((kit) => consolePack(kit.game.id) === name)?.game.id;
  if (!game) throw new BoxmanError("UNKNOWN_GAME", `packs/${name}: that name is for a game that this server lacks.`);
  const playing = consoleSource(game, live.files);
  if (!sameJson(readManifest(files), readManifest(playing))) {
    const message = `packs/${name}/${MANIFEST_FILE} is written by Boxman, and must be:\n${playing[MANIFEST_FILE]}`;
    throw new BoxmanError("INVALID_MANIFEST", message);
  }
  const standard = normaliseSource(playing);
  return Object.entries(files)
    .filter(([file]) => file !== MANIFEST_FILE)
    .map(([file, text]) => [fieldPath.file(name, file), text === standard[file] ? (playing[file] as string) : text]);
}

/** Says whether the packs might load in another order than the wanted one, if the draft did not give it. */
function needsOrder(live: EditableRelease, packs: readonly CompiledPack[], order: readonly string[]): boolean {
  const natural = orderPacks(packs).map(({ manifest }) => manifest.name);
  // Packs that one draft adds load in the order in which the database returns them.
  const added = natural.filter((name) => !isConsolePack(name) && !live.fields.has(fieldPath.pack(name)));
  return (
    added.length > 1 ||
    !sameJson(
      natural,
      order.filter((name) => natural.includes(name)),
    )
  );
}
