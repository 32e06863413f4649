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

it("in a log, progress adds no line for quick work, and then lines ever more seldom", () => {
  const lines = [];
  let seconds = 0;
  const progress = startProgress({ write: (text) => lines.push(text) }, () => seconds * 1000);
  for (seconds of [1, 2, 5, 6]) progress.show(`At ${seconds}`);
  for (seconds of [13, 15, 16]) progress.show("Playing", 0.25);
  expect(lines).toEqual(["At 2…\n", "At 6…\n", "Playing: 25%, about 45 s left\n"]);
});
