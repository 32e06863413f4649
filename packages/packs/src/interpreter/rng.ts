import type { Rng } from "@boxman/engine";
import { draw } from "../sandbox/draw.ts";
import type { DrawAnswer, DrawRequest, OneDraw } from "../sandbox/protocol.ts";
import { Callable, current, giveUp, made, madeList } from "./call.ts";

/** Makes a draw, and keeps the answer so that QuickJS can take over the call without drawing again. */
function drawn(request: DrawRequest): DrawAnswer {
  const { call } = current;
  // QuickJS asks for a draw by throwing, which a `try` would catch.
  if (call.openTries > 0) giveUp();
  const answer = draw(call.rng as Rng, request);
  call.answers.push(answer);
  call.changes++;
  return Array.isArray(answer) ? (madeList<unknown>([...answer]) as DrawAnswer) : answer;
}

function finite(value: unknown): number {
  return Number.isFinite(value) ? (value as number) : giveUp();
}

function lengthOf(items: unknown): number {
  return Array.isArray(items) ? items.length : giveUp();
}

function drawMethods(make: (draw: OneDraw) => DrawAnswer): Record<string, Callable> {
  return {
    int: new Callable(([min, max]) => make(["int", finite(min), finite(max)])),
    chance: new Callable(([percent]) => make(["chance", finite(percent)])),
    oneIn: new Callable(([times]) => make(["oneIn", finite(times)])),
  };
}

/** These are the methods of `Rng`, as a pack's code sees them. */
export const RNG_METHODS: ReadonlyMap<unknown, Callable> = new Map(
  Object.entries({
    ...drawMethods(drawn),
    each: new Callable(([items]) => {
      const length = lengthOf(items);
      return made(
        drawMethods((one) => drawn(["each", length, one])),
        3,
      );
    }),
    pick: new Callable(
      ([items]) => (items as unknown[])[drawn(["int", 0, (lengthOf(items) || giveUp()) - 1]) as number],
    ),
  }),
);
