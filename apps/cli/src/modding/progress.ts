import type { WriteStream } from "node:tty";
import { plain } from "./report.ts";

/** Where the output is a log, a line is added this often, so that a quick check adds none. */
const LOG_EVERY_MS = 10_000;

export interface Progress {
  show(step: string): void;
  end(): void;
}

/** Shows what a long command is doing. It uses no timer, since the command keeps the thread busy. */
export function startProgress(output: WriteStream, now: () => number = Date.now): Progress {
  if (output.isTTY) {
    const rewrite = (text: string): void => {
      output.cursorTo(0);
      output.write(plain(text).slice(0, (output.columns || 80) - 1));
      output.clearLine(1);
    };
    return { show: (step) => rewrite(`${step}…`), end: () => rewrite("") };
  }
  let last = now();
  return {
    show(step) {
      if (now() - last < LOG_EVERY_MS) return;
      last = now();
      output.write(`${plain(step)}…\n`);
    },
    end() {},
  };
}
