import type { WriteStream } from "node:tty";
import { plain } from "./plain.ts";

/** Where the output is a log, the first line comes after this long, so that quick work adds none. */
const FIRST_LINE_MS = 2_000;
/** The wait for each later line doubles up to this. */
const LONGEST_WAIT_MS = 30_000;
const REDRAW_MS = 100;
const BAR_WIDTH = 24;

export interface Progress {
  /** Says what is being done and, if it is known, what share of the whole work is done. */
  show(step: string, share?: number): void;
  end(): void;
}

function duration(milliseconds: number): string {
  const seconds = Math.ceil(milliseconds / 1000);
  if (seconds < 120) return `${seconds} s`;
  return seconds < 7200 ? `${Math.round(seconds / 60)} min` : `${Math.round(seconds / 3600)} h`;
}

/**
 * Shows how far a long command has got: on a terminal as one line that is rewritten, and elsewhere as a line now and
 * then. It uses no timer, since the command may keep the thread busy.
 */
export function startProgress(output: WriteStream, now: () => number = Date.now): Progress {
  const began = now();
  let wait = output.isTTY ? 0 : FIRST_LINE_MS;
  let last = began;
  const describe = (step: string, share: number | undefined): string => {
    if (!share) return `${plain(step)}…`;
    const spent = now() - began;
    const bar = output.isTTY ? `${"█".repeat(Math.floor(share * BAR_WIDTH)).padEnd(BAR_WIDTH, "░")} ` : "";
    const left = spent >= FIRST_LINE_MS && share < 1 ? `, about ${duration(spent / share - spent)} left` : "";
    return `${bar}${plain(step)}: ${Math.floor(share * 100)}%${left}`;
  };
  const rewrite = (text: string): void => {
    output.cursorTo(0);
    output.write(text.slice(0, (output.columns || 80) - 1));
    output.clearLine(1);
  };
  return {
    show(step, share) {
      // A step with no share is always drawn on a terminal, because the next may be long in coming.
      if (now() - last < wait && !(output.isTTY && share === undefined)) return;
      last = now();
      wait = output.isTTY ? REDRAW_MS : Math.min(LONGEST_WAIT_MS, wait * 2);
      if (output.isTTY) rewrite(describe(step, share));
      else output.write(`${describe(step, share)}\n`);
    },
    end() {
      if (output.isTTY) rewrite("");
    },
  };
}
