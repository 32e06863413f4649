import { type Json, type JsonObject, MAX_MONEY, type ProductDef } from "@boxman/engine";
import { PROBE_COMPANY } from "@boxman/engine/kit";
import type { Read, Readable } from "../chips/chip.ts";
import { FAIR_FACES } from "../dice/faces.ts";
import type { TargetKind } from "../run/targets.ts";

interface ProbePlayer extends Omit<Readable, "neighbours" | "owned" | "used"> {
  readonly targets: Readonly<Record<TargetKind, string>>;
}

/**
 * Hooks are probed with a player who has nothing, one in the middle of a run with awkward numbers, and one at every
 * limit.
 */
const PLAYERS: readonly ProbePlayer[] = [
  {
    ante: 1,
    bankroll: 0,
    wins: {},
    layout: {},
    faces: FAIR_FACES,
    levels: {},
    blind: { target: 0, sevenOutsLeft: null, boss: null, shopOpen: false },
    targets: { bet: "pass", position: "pass", chip: "1", permanent: "1", item: "1", face: "1-1", number: "1" },
  },
  {
    ante: 3,
    bankroll: 1337,
    wins: { pass: 3, field: 1, "place-6": 7 },
    layout: { pass: 5, "pass-odds": 25, "come-5": 5, "place-8": 13, "hard-6": 1 },
    faces: [FAIR_FACES[0], [6, 2, 3, 4, 5, 6]],
    levels: { "place-6": 3, field: 2 },
    blind: { target: 7681, sevenOutsLeft: 1, boss: "house-other/boss", shopOpen: true },
    targets: { bet: "place-6", position: "place-6", chip: "2", permanent: "2", item: "3", face: "2-3", number: "3" },
  },
  {
    ante: 40,
    bankroll: MAX_MONEY,
    wins: { pass: 1001, "dont-pass": 999, field: 5003, "place-6": 1001, "place-8": 1001, "hard-8": 101 },
    layout: { "dont-pass": MAX_MONEY, "dont-come-4": 601, "lay-10": 41, fire: 1 },
    faces: [Array(6).fill(1), Array(6).fill(6)],
    levels: { pass: 1000, field: 999 },
    blind: { target: MAX_MONEY, sevenOutsLeft: 100, boss: null, shopOpen: false },
    targets: { bet: "field", position: "come-5", chip: "99", permanent: "99", item: "99", face: "2-6", number: "6" },
  },
];

/** Returns the contexts to try for a row's `reads` and `targets`. A row that has neither needs only one context. */
export function probeContexts({ reads, targets }: ProductDef): JsonObject[] {
  return PLAYERS.slice(0, reads.length + targets.length > 0 ? undefined : 1).map((player, at) => ({
    ...Object.fromEntries(reads.map((name) => [name, { ...player, ...PROBE_COMPANY[at] }[name as Read] as Json])),
    targets: targets.map((kind) => player.targets[kind as TargetKind]),
  }));
}
