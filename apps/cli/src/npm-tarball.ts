import { readdir, stat } from "node:fs/promises";
import { join } from "node:path";
import { buffer } from "node:stream/consumers";
import { pipeline } from "node:stream/promises";
import { createGzip } from "node:zlib";
import { create } from "tar";

/** npm gives every file of a tarball this time. */
const NPM_TIME = new Date("1985-10-26T08:15:00Z");

/**
 * Packs a folder as a tarball that npm can install. `files` lists paths as in `package.json`, where `!` leaves one out.
 * The same files give the same bytes, so a lock file that holds their checksum works with every process of a server.
 */
export async function npmTarball(root: string, files: readonly string[]): Promise<Uint8Array<ArrayBuffer>> {
  const wanted = files.filter((path) => !path.startsWith("!"));
  const found = await Promise.all(wanted.map((path) => filesAt(root, path, files)));
  const tar = create(
    { cwd: root, prefix: "package", portable: true, mtime: NPM_TIME, linkCache: new NoLinks() },
    found.flat().sort(),
  );
  // Compress with Node's own stream, which works off the main thread, so that tables do not wait.
  return new Uint8Array(await pipeline(tar, createGzip(), buffer));
}

/** npm skips the hard links in a tarball, so this cache makes tar write every file in full. */
class NoLinks extends Map<`${number}:${number}`, string> {
  override set(): this {
    return this;
  }
}

async function filesAt(root: string, path: string, listed: readonly string[]): Promise<string[]> {
  if (listed.includes(`!${path}`)) return [];
  if ((await stat(join(root, path))).isFile()) return [path];
  const entries = (await readdir(join(root, path), { withFileTypes: true })).filter((entry) => !entry.isSymbolicLink());
  return (await Promise.all(entries.map(({ name }) => filesAt(root, `${path}/${name}`, listed)))).flat();
}
