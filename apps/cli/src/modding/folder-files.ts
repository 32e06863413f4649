import { existsSync, mkdirSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { BoxmanError } from "@boxman/engine";
import { assertSafePath, belongsInPack, fileBytes, folderOf, MANIFEST_FILE, readPackFolder } from "@boxman/packs";
import type { PackFiles } from "@boxman/server";

/** Lets the builder read an author's folder, and change the products and pictures in it. */
export function folderFiles(folder: string): PackFiles {
  return {
    read: () => readPackFolder(folder),
    write(changes) {
      const source = readPackFolder(folder);
      if (!existsSync(join(folder, MANIFEST_FILE))) {
        throw new BoxmanError(
          "NO_SUCH_PACK",
          `Run boxman dev on the folder that has ${MANIFEST_FILE} to save from here.`,
        );
      }
      for (const { file, from } of changes) {
        assertSafePath(file);
        if (!belongsInPack(file) || !["products", "pictures"].includes(folderOf(file)?.holds ?? "")) {
          throw new BoxmanError("UNSAFE_PATH", `The builder saves only products and pictures, and ${file} is neither.`);
        }
        if ((source[file] ?? null) !== from || existsSync(join(folder, file)) !== (from !== null)) {
          throw new BoxmanError("FILE_CHANGED", `${file} has changed on the disk, so it was not saved over.`);
        }
      }
      // Delete last, so that a failure cannot lose a product that is being replaced.
      for (const { file, to } of changes.toSorted((a, b) => Number(a.to === null) - Number(b.to === null))) {
        const path = join(folder, file);
        mkdirSync(dirname(path), { recursive: true });
        if (to === null) rmSync(path, { force: true });
        else writeFileSync(path, fileBytes(file, to));
      }
    },
  };
}
