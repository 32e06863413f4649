import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";
import type { Action } from "@boxman/engine";
import { kitOf } from "@boxman/lab";
import pc from "picocolors";
import { interpret } from "../terminal/commands.ts";
import { LineSplitter } from "../terminal/line-splitter.ts";
import { openSavedTable, type PlayOptions } from "../terminal/saved-table.ts";
import { Screen } from "../terminal/screen.ts";
import { wrap } from "../terminal/wrap.ts";
import { defaultGame, HOST, variantOf } from "../variant.ts";

const FRAME_MS = 55;
const QUIT = ["quit", "q", "exit"];
const PROMPT = "> ";
const LONGEST_LINE = 1000;

function show(lines: readonly string[]): void {
  const columns = process.stdout.columns || Number.POSITIVE_INFINITY;
  const wrapped = lines.flatMap((each) => each.split("\n")).flatMap((line) => wrap(line, columns));
  if (wrapped.length > 0) console.log(wrapped.join("\n"));
}

async function animate(frames: readonly string[][]): Promise<void> {
  for (const frame of frames) {
    show(frame);
    await sleep(FRAME_MS);
    process.stdout.moveCursor(0, -frame.length);
    process.stdout.clearScreenDown();
  }
}

export async function play(game: string | undefined, options: PlayOptions): Promise<void> {
  const variant = await variantOf(options);
  const kit = kitOf(HOST, game ?? defaultGame(variant));
  const { terminal } = kit;
  const { table, notices, save } = await openSavedTable(kit, variant, options);
  const screen = new Screen(terminal, table);
  const interactive = process.stdin.isTTY && process.stdout.isTTY;

  async function take(action: Action): Promise<boolean> {
    const result = table.act(action);
    // Save before showing the dice, so that closing the terminal cannot take a roll back.
    if (interactive) save();
    if (result.ok && interactive) await animate(terminal.frames?.(result.events, pc) ?? []);
    show(result.ok ? screen.announce(result.events) : [pc.red(result.message)]);
    return result.ok;
  }

  async function settleAndDraw(): Promise<void> {
    const unasked = terminal.unasked?.(table.view().view);
    if (unasked && !table.view().choice) await take(unasked);
    show(screen.draw(table.view()));
  }

  save();
  const { mode } = table.controller.content;
  const title = ["Boxman", kit.game.name, mode?.name, `${table.state.ruleSet} rules`].filter(Boolean).join(" · ");
  show([pc.bold(title), ...(mode ? [mode.text] : []), ...notices.map(pc.dim)]);
  await settleAndDraw();
  const keyboard = interactive
    ? createInterface({ input: process.stdin, output: process.stdout, prompt: PROMPT, crlfDelay: Infinity })
    : undefined;
  const piped = new LineSplitter(LONGEST_LINE);
  const leave = (): void => {
    keyboard?.close();
    process.stdin.unpipe(piped);
    piped.end();
  };
  keyboard?.on("SIGINT", leave);
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"] as const) process.once(signal, leave);
  try {
    keyboard?.prompt();
    for await (const typed of keyboard ?? process.stdin.pipe(piped)) {
      if (typed.length > LONGEST_LINE) {
        show([pc.red(`That line is longer than ${LONGEST_LINE} characters, so it is not a command.`)]);
        keyboard?.prompt();
        continue;
      }
      const line: string = typed.trim();
      // Pause, or keys typed ahead would be echoed into an animation. The next prompt reads them.
      keyboard?.pause();
      if (!interactive && line) console.log(`${PROMPT}${line}`);
      if (QUIT.includes(line.toLowerCase())) break;
      const meant = line ? interpret(line, terminal, screen, table.view()) : [];
      if (Array.isArray(meant)) show(meant);
      else if (await take(meant)) await settleAndDraw();
      if (table.controller.status(table.state).over) break;
      // Piped lines that arrive together are saved once, after they have all been played.
      if (keyboard) keyboard.prompt();
      else setImmediate(save);
    }
  } finally {
    // This is the only exit. It handles quitting, Ctrl-C, the end of input and the end of a run.
    if (terminal.departure && !table.controller.status(table.state).over) await take(terminal.departure);
    save();
    process.stdin.destroy();
  }
  show([...(interactive ? [""] : []), pc.dim("Saved.")]);
}
