import { expect, it } from "vitest";
import { startProgress } from "./progress.ts";

it("on a terminal, progress is one line that fits and is cleared at the end", () => {
  let line = "";
  const terminal = { isTTY: true, columns: 12, cursorTo() {}, clearLine() {}, write: (text) => (line = text) };
  const progress = startProgress(terminal);
  progress.show("Trying test/chip");
  expect(line).toBe("Trying test");
  progress.end();
  expect(line).toBe("");
});

it("in a log, progress adds a line every ten seconds", () => {
  const lines = [];
  let seconds = 0;
  const progress = startProgress({ write: (text) => lines.push(text) }, () => seconds * 1000);
  for (seconds of [1, 9, 11, 15, 22]) progress.show(`At ${seconds}`);
  expect(lines).toEqual(["At 11…\n", "At 22…\n"]);
});
