import { type Json, type JsonObject, MAX_MONEY, type NeighbourInfo, type ProductDef } from "@boxman/engine";
import type { Read, Readable } from "../chips/chip.ts";
import type { TargetKind } from "../run/commands.ts";

interface ProbePlayer extends Readable {
  readonly targets: Readonly<Record<TargetKind, string>>;
}

const CHEAP: NeighbourInfo = { id: "other/cheap", rarity: "common", synergyTags: [], worth: 0 };
const PLAIN: NeighbourInfo = { id: "other/plain", rarity: "uncommon", synergyTags: ["place"], worth: 37 };
const DEAR: NeighbourInfo = { id: "other/dear", rarity: "legendary", synergyTags: ["line", "odds"], worth: 500_001 };

/**
 * Hooks are probed with a player who has nothing, one in the middle of a run with awkward numbers, and one at every
 * limit.
 */
const PLAYERS: readonly ProbePlayer[] = [
  {
    ante: 1,
    neighbours: { left: null, right: null, others: [], emptySlots: 4 },
    bankroll: 0,
    wins: {},
    layout: {},
    targets: { bet: "pass", position: "pass", chip: "1" },
  },
  {
    ante: 3,
    neighbours: { left: CHEAP, right: PLAIN, others: [CHEAP, PLAIN], emptySlots: 1 },
    bankroll: 1337,
    wins: { pass: 3, field: 1, "place-6": 7 },
    layout: { pass: 5, "pass-odds": 25, "come-5": 5, "place-8": 13, "hard-6": 1 },
    targets: { bet: "place-6", position: "place-6", chip: "2" },
  },
  {
    ante: 40,
    neighbours: { left: DEAR, right: DEAR, others: Array(11).fill(DEAR), emptySlots: 0 },
    bankroll: MAX_MONEY,
    wins: { pass: 1001, "dont-pass": 999, field: 5003, "place-6": 1001, "place-8": 1001, "hard-8": 101 },
    layout: { "dont-pass": MAX_MONEY, "dont-come-4": 601, "lay-10": 41, fire: 1 },
    targets: { bet: "field", position: "come-5", chip: "99" },
  },
];

/** Returns the contexts to try for a row's `reads` and `targets`. A row that has neither needs only one context. */
export function probeContexts({ reads, targets }: ProductDef): JsonObject[] {
  return PLAYERS.slice(0, reads.length + targets.length > 0 ? undefined : 1).map((player) => ({
    ...Object.fromEntries(reads.map((name) => [name, player[name as Read] as Json])),
    targets: targets.map((kind) => player.targets[kind as TargetKind]),
  }));
}
