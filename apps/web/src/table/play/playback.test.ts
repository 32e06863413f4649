import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { Playback } from "./playback.ts";

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

/** In these tests a frame is a number, and each odd frame has two beats of 100 ms. */
function start() {
  const shown: number[] = [];
  const playback = new Playback(0, {
    beats: (_before, next) => (next % 2 ? ["dice", "fold"].map((scene) => ({ ms: 100, scene })) : []),
    began: () => {},
    shown: (_before, next) => shown.push(next),
  });
  return { playback, shown, now: () => [playback.showing.get().frame, playback.showing.get().beat?.scene] };
}

test("a frame is not shown until its beats are over, and later frames wait their turn", () => {
  const { playback, shown, now } = start();
  playback.push(1);
  playback.push(2);
  expect(now()).toEqual([0, "dice"]);
  vi.advanceTimersByTime(100);
  expect(now()).toEqual([0, "fold"]);
  vi.advanceTimersByTime(100);
  expect(now()).toEqual([2, undefined]);
  expect(shown).toEqual([1, 2]);
});

test("skipping shows every waiting frame once, in order", () => {
  const { playback, shown, now } = start();
  for (const frame of [1, 2, 3]) playback.push(frame);
  playback.skip();
  vi.runAllTimers();
  expect(shown).toEqual([1, 2, 3]);
  expect(now()).toEqual([3, undefined]);
});

test("a screen that falls far behind its table catches up at once", () => {
  const { playback, now } = start();
  for (let frame = 1; frame <= 13; frame++) playback.push(frame);
  expect(now()).toEqual([13, undefined]);
});
