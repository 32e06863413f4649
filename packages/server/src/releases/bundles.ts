import { setImmediate } from "node:timers/promises";
import { type CompiledPack, fileBytes, isBitmap, type PackSource } from "@boxman/packs";
import type { Database, Transaction } from "../database/store.ts";
import type { Prune } from "../pruner.ts";

/** A picture that no bundle has is kept this long after it was last compiled. */
export const LOOSE_PICTURE_MS = 7 * 86_400_000;

/**
 * Stores the pictures of a pack's cards. Only staff are served a picture until a stored bundle has it, so this needs no
 * transaction, and other requests can go on between pictures.
 */
export async function storePictures(db: Database, { pictures = {} }: CompiledPack, source: PackSource): Promise<void> {
  const names = Object.keys(pictures);
  if (names.length === 0) return;
  const usedAt = new Date();
  const where = { name: { in: names } };
  const stored = await db.picture.updateManyAndReturn({ where, data: { usedAt }, select: { name: true } });
  const known = new Set(stored.map(({ name }) => name));
  for (const [name, path] of Object.entries(pictures)) {
    if (known.has(name)) continue;
    const bytes = new Uint8Array(fileBytes(path, source[path] as string));
    await db.picture.upsert({
      where: { name },
      create: { name, bytes, usedAt },
      update: { usedAt },
      select: { name: true },
    });
    await setImmediate();
  }
}

/** Stores a compiled pack, unless it is stored already. Its pictures must have been stored. */
export async function insertBundle(tx: Transaction, pack: CompiledPack, source: PackSource): Promise<void> {
  const { hash, abi, manifest, pictures = {} } = pack;
  // Every edit of a console pack makes another bundle, so its bitmaps are not stored again with each.
  const bitmaps = Object.values(pictures).filter((path) => isBitmap(path) && path in source);
  const stored = { ...source, ...Object.fromEntries(bitmaps.map((path) => [path, null])) };
  const inserted = await tx.$executeRaw`
    INSERT INTO "Bundle" ("hash", "name", "version", "abi", "createdAt", "content", "source")
    VALUES (${hash}, ${manifest.name}, ${manifest.version}, ${abi}, ${new Date()}, ${JSON.stringify(pack)}, ${JSON.stringify(stored)})
    ON CONFLICT DO NOTHING`;
  const data = Object.keys(pictures).map((pictureName) => ({ pictureName, bundleHash: hash }));
  if (inserted > 0 && data.length > 0) await tx.bundlePicture.createMany({ data });
}

/** Returns the files that were stored with a bundle. */
export async function readSource(db: Database, { hash, pictures = {} }: CompiledPack): Promise<PackSource> {
  const row = await db.bundle.findUniqueOrThrow({ where: { hash }, select: { source: true } });
  const source = JSON.parse(row.source);
  for (const [name, path] of Object.entries(pictures)) {
    if (source[path] !== null) continue;
    source[path] = Buffer.from((await db.picture.findUniqueOrThrow({ where: { name } })).bytes).toString("base64");
    await setImmediate();
  }
  return source;
}

/** Removes the pictures that only drafts have had. A draft holds their bytes, and stores them again when it is opened. */
export const prunePictures: Prune = async (db, take) => {
  const unused = {
    bundles: { none: {} },
    OR: [{ usedAt: null }, { usedAt: { lt: new Date(Date.now() - LOOSE_PICTURE_MS) } }],
  };
  const pictures = await db.picture.findMany({ where: unused, take, select: { name: true } });
  if (pictures.length > 0)
    await db.picture.deleteMany({ where: { name: { in: pictures.map(({ name }) => name) }, ...unused } });
  return pictures.length;
};
