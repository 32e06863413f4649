import { type JsonObject, NO_TARGETS, type TunedProduct } from "@boxman/engine";
import type { Probe, ProbeKit } from "@boxman/engine/kit";
import { guardRoll } from "../chips/shooter-fold.ts";
import { ROLLS } from "../dice/roll.ts";

function* probesFor({ def }: TunedProduct): Iterable<Probe> {
  if (!def.hooks.includes("onPostRoll")) return;
  for (const roll of ROLLS) {
    const context: JsonObject = { targets: NO_TARGETS, point: null, skilled: false };
    yield { hook: "onPostRoll", input: { ...roll }, context, guard: guardRoll };
  }
}

export const probes: ProbeKit = { probesFor };
