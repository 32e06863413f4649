import { existsSync, mkdirSync, renameSync } from "node:fs";
import { dirname, join } from "node:path";
import { BoxmanError, readSave, type Save, writeSave } from "@boxman/engine";
import type { CompiledPack } from "@boxman/packs";
import writeFileAtomic from "write-file-atomic";
import { Failure } from "../exit.ts";
import { readText } from "../read-text.ts";

export type TerminalSave = Save<CompiledPack>;

/** Where one kind of table is kept between sittings. A file that cannot be read is never written over. */
export class SaveFile {
  readonly path: string;

  constructor(dataFolder: string, name: string) {
    this.path = join(dataFolder, "saves", `${name}.json`);
  }

  async read(): Promise<TerminalSave | undefined> {
    if (!existsSync(this.path)) return undefined;
    try {
      return readSave(await readText(this.path));
    } catch (error) {
      if (!(error instanceof BoxmanError)) throw error;
      const state = error.code === "NEWER_SAVE" ? "cannot be opened" : "is damaged";
      const way = "It has been left as it is. Add --new to set it aside and start afresh.";
      throw new Failure(error.code, `The save ${this.path} ${state}: ${error.message}. ${way}`);
    }
  }

  /** Moves the file out of the way, and says where to. */
  setAside(): string | undefined {
    if (!existsSync(this.path)) return undefined;
    const aside = this.path.replace(/\.json$/, `.${new Date().toISOString().replace(/[:.]/g, "-")}.json`);
    renameSync(this.path, aside);
    return aside;
  }

  write(save: TerminalSave): void {
    try {
      mkdirSync(dirname(this.path), { recursive: true });
      // It holds the table's secret seed.
      writeFileAtomic.sync(this.path, writeSave(save), { mode: 0o600 });
    } catch (error) {
      throw new Failure(
        "CANNOT_SAVE",
        `Cannot save to ${this.path}: ${(error as Error).message}. Choose a folder with --data.`,
      );
    }
  }
}
