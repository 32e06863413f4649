import { Console } from "node:console";
import { writeSync } from "node:fs";
import { Writable } from "node:stream";
import { runInThisContext } from "node:vm";
import { BUNDLE_GLOBAL } from "../compiled.ts";
import { BUNDLE_FILE } from "../sandbox/machine.ts";

export { withinTime } from "../sandbox/watchdog.ts";

/** Holds a user's bot as plain JSON: the name that they gave its file, and its code as one script. */
export interface BotFile {
  readonly name: string;
  readonly code: string;
}

const STANDARD_ERROR = 2;

/** A worker's own `process.stderr` is written later by the main thread, so the last lines before an error would be lost. */
function printNow(chunk: Buffer, _encoding: string, done: () => void): void {
  for (let written = 0; written < chunk.length; ) {
    try {
      written += writeSync(STANDARD_ERROR, chunk, written);
    } catch (error) {
      // A full pipe is tried again. If the reader has gone, the text is dropped.
      if ((error as NodeJS.ErrnoException).code !== "EAGAIN") break;
    }
  }
  done();
}

/**
 * Returns a function that runs a bot's file afresh, with no sandbox, and gives its default export. What the bot prints
 * goes to standard error, so that it never spoils a report.
 */
export function botLoader({ code }: BotFile): () => unknown {
  const script = `(console) => {"use strict";${code}\nreturn Object.values(${BUNDLE_GLOBAL}.default)[0];}`;
  const load: (console: Console) => unknown = runInThisContext(script, { filename: BUNDLE_FILE });
  const console = new Console(new Writable({ write: printNow }));
  return () => load(console);
}
