import { BoxmanError } from "@boxman/engine";
import { describeProblem, normaliseSource, type PackSource, readManifest } from "@boxman/packs";
import { hasRole, type User } from "../accounts/roles.ts";
import type { EditableRelease } from "../console/editable-releases.ts";
import { recordPushed } from "../console/upgrade/shipped.ts";
import type { Services } from "../context.ts";
import { isWithdrawn } from "../registry/versions.ts";

function sameFiles(stored: PackSource, pushed: PackSource): boolean {
  const files = Object.entries(normaliseSource(stored));
  return files.length === Object.keys(pushed).length && files.every(([path, text]) => pushed[path] === text);
}

/**
 * Returns the hash of a bundle with a pushed pack's files, and stores one if the server has none. A pack is known by its
 * files and not by its hash, because each version of Boxman compiles the same files to another hash.
 */
export async function bundleFor(
  services: Services,
  user: User,
  live: EditableRelease,
  name: string,
  files: PackSource,
): Promise<string> {
  const playing = live.packs.find(({ pack }) => pack.manifest.name === name);
  if (playing && sameFiles(playing.source, files)) return playing.pack.hash;
  const { packs, sources } = services.builtIn;
  const shipped = packs.find(({ manifest }) => manifest.name === name);
  if (!shipped) return fromRegistry(services, user, files);
  if (sameFiles(sources[name] ?? {}, files)) return shipped.hash;

  // This built-in pack has been edited, or is another version's. Its hash is not trusted, so it runs in the sandbox.
  const { pack, problems } = await services.console.thread.call("compileValidFiles", files);
  if (!pack || problems.length > 0) {
    throw new BoxmanError("INVALID_PACK", problems.map((each) => `packs/${name}/${describeProblem(each)}`).join("\n"));
  }
  await services.releases.storeBundle(pack, files);
  await recordPushed(services.db, pack.hash, shipped.hash);
  return pack.hash;
}

/** Publishes a modder's pack if the registry lacks that version. A designer's push approves it, as they could by hand. */
async function fromRegistry({ registry, console }: Services, user: User, files: PackSource): Promise<string> {
  const { name, version } = readManifest(files);
  const named = { name, version };
  if (!(await registry.versions.of(name)).some((row) => row.version === version)) {
    await registry.publisher.publish(user, Buffer.from(await console.thread.call("archive", files), "base64"));
  }
  const row = await registry.versions.get(named);
  if (!sameFiles((await console.editables.bundle(row.bundleHash)).source, files)) {
    const message = `packs/${name}: this server has other files as version ${version}. Raise the version in its pack.json.`;
    throw new BoxmanError("VERSION_EXISTS", message);
  }
  if (row.review === "pending" && !isWithdrawn(row)) {
    if (!hasRole(user, "designer")) {
      const message = `${name} ${version} is waiting for review. Push again once a designer has approved it, under Packs.`;
      throw new BoxmanError("PACK_NOT_APPROVED", message);
    }
    await console.reviews.decide(user.id, named, "approved", "Approved by a push.");
  }
  return row.bundleHash;
}
