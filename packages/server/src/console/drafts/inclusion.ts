import { BoxmanError } from "@boxman/engine";
import { type CompiledPack, orderPacks } from "@boxman/packs";
import type { VersionName, Versions } from "../../registry/versions.ts";
import { compiledPacks, type EditableRelease } from "../editable-releases.ts";

/**
 * Returns the packs to add to a draft for one published pack: its approved dependencies that are missing, then itself.
 */
export async function packsToAdd(
  versions: Versions,
  editable: EditableRelease,
  named: VersionName,
): Promise<CompiledPack[]> {
  const present = compiledPacks(editable);
  const added = await versions.playable(named, present, { approved: true });
  const kept = present.filter((pack) => !added.some(({ manifest }) => manifest.name === pack.manifest.name));
  try {
    orderPacks([...kept, ...added]);
  } catch (error) {
    if (!(error instanceof BoxmanError) || error.code !== "MISSING_DEPENDENCY") throw error;
    throw new BoxmanError(error.code, `${error.message} Approve a version that fits first.`);
  }
  return added;
}
