import { setImmediate } from "node:timers/promises";
import { type CompiledPack, fileBytes, type PackSource } from "@boxman/packs";
import type { Database, Transaction } from "../database/store.ts";

/**
 * Stores the pictures of a pack's cards. Only staff are served a picture until a stored bundle has it, so this needs no
 * transaction, and other requests can go on between pictures.
 */
export async function storePictures(db: Database, { pictures = {} }: CompiledPack, source: PackSource): Promise<void> {
  const names = Object.keys(pictures);
  if (names.length === 0) return;
  const stored = await db.picture.findMany({ where: { name: { in: names } }, select: { name: true } });
  const known = new Set(stored.map(({ name }) => name));
  for (const [name, path] of Object.entries(pictures)) {
    if (known.has(name)) continue;
    const bytes = new Uint8Array(fileBytes(path, source[path] as string));
    await db.picture.upsert({ where: { name }, create: { name, bytes }, update: { name }, select: { name: true } });
    await setImmediate();
  }
}

/** Stores a compiled pack, unless it is stored already. Its pictures must have been stored. */
export async function insertBundle(tx: Transaction, pack: CompiledPack, source: PackSource): Promise<void> {
  const { hash, abi, manifest, pictures = {} } = pack;
  if (await tx.bundle.count({ where: { hash } })) return;
  const { name, version } = manifest;
  const data = Object.keys(pictures).map((pictureName) => ({ pictureName }));
  const row = { hash, name, version, abi, content: JSON.stringify(pack), source: JSON.stringify(source) };
  await tx.bundle.create({ data: { ...row, pictures: { createMany: { data } } }, select: { hash: true } });
}
