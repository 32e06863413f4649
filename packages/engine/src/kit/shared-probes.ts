import { ITEM_USES } from "../actions/use-item.ts";
import { type CommandContext, guardCommands } from "../commands/guard.ts";
import { guardTableActions } from "../commands/table-actions.ts";
import type { NeighbourInfo, Neighbours } from "../effects/context.ts";
import type { Seam } from "../effects/fold.ts";
import type { Json, JsonObject } from "../json.ts";
import { type ItemsUsed, NONE_USED } from "../ownership/owned.ts";
import { guardStatus, ITEM_SLOTS, LOADOUT_SLOTS } from "../ownership/refresh.ts";
import { hookOf, type SharedEvent } from "../reactions/events.ts";
import { OFFER_WEIGHT, type WareInfo } from "../shop/shelf.ts";
import type { Probe } from "./probes.ts";

// This file makes the probes for the hooks that every game has.

/** This is a probe whose context does not yet have the product's reads and targets. */
export type Call = Omit<Probe, "hook" | "context"> & { readonly facts?: object };

/** An event to probe with may come with the scenario steps that cause it. */
export interface ProbeEvent {
  readonly event: { readonly type: string };
  readonly steps?: readonly JsonObject[];
}

// Probes name products of a pack whose name no modder can publish, so that a hook which passes such an id on is not taken
// to have named a missing row of its own pack.
const CHEAP: NeighbourInfo = {
  id: "house-other/cheap",
  copy: "1",
  kind: "permanent",
  side: "bettor",
  rarity: "common",
  synergyTags: [],
  worth: 0,
  modifiers: [],
  traits: [],
};
const PLAIN: NeighbourInfo = {
  ...CHEAP,
  id: "house-other/plain",
  copy: "2",
  rarity: "uncommon",
  synergyTags: ["place"],
  worth: 37,
};
const DEAR: NeighbourInfo = {
  ...CHEAP,
  id: "house-other/dear",
  copy: "99",
  rarity: "legendary",
  synergyTags: ["line", "odds"],
  worth: 500_001,
  modifiers: ["house-other/foil"],
  traits: ["noSlot", "noSale", "noDestroy"],
};
const ITEM: NeighbourInfo = { ...PLAIN, id: "house-other/item", copy: "3", kind: "consumable", side: null };

interface Company {
  readonly neighbours: Neighbours;
  readonly owned: readonly NeighbourInfo[];
  readonly used: ItemsUsed;
}

/** These are what a product reads of the others when it is alone, among a few, and in a full loadout. */
export const PROBE_COMPANY: readonly Company[] = [
  { neighbours: { self: CHEAP, left: null, right: null, others: [], emptySlots: 4 }, owned: [CHEAP], used: NONE_USED },
  {
    neighbours: { self: PLAIN, left: CHEAP, right: PLAIN, others: [CHEAP, PLAIN], emptySlots: 1 },
    owned: [CHEAP, PLAIN, PLAIN, ITEM],
    used: { count: 1, last: ITEM.id },
  },
  {
    neighbours: { self: DEAR, left: DEAR, right: DEAR, others: Array(11).fill(DEAR), emptySlots: 0 },
    owned: Array(12).fill(DEAR),
    used: { count: 1001, last: ITEM.id },
  },
];

const MODIFIER = { ...CHEAP, id: "house-other/foil", kind: "modifier" } as const;

/** These are the products that a hook is asked to weigh or to price. */
export const PROBE_WARES: readonly WareInfo[] = [CHEAP, ITEM, DEAR, MODIFIER].map(
  ({ id, kind, rarity, synergyTags }) => ({ id, kind, rarity, synergyTags }),
);

const GAINS = ["bought", "picked", "granted"] as const;
const LOSSES = ["sold", "used", "expired", "destroyed"] as const;

function* sharedEvents(id: string): Iterable<SharedEvent> {
  yield { type: "reroll" };
  for (const how of GAINS) yield { type: "arrive", how };
  for (const how of LOSSES) yield { type: "leave", how };
  for (const kind of ["permanent", "consumable", "booster"] as const) {
    for (const productId of ["house-other/product", id]) {
      yield { type: "buy", productId, kind };
      yield { type: "sell", productId, kind };
      yield { type: "skip", productId, kind };
      for (const how of GAINS) yield { type: "gain", productId, kind, how, copy: "7" };
      for (const how of LOSSES) yield { type: "remove", productId, kind, how };
    }
  }
}

function steadyCalls(seam: Seam<number>, inputs: readonly number[], facts?: object): Call[] {
  return inputs.map((input) => ({ input, facts, steady: true, guard: (output) => seam.guard(output, input) }));
}

/** A game supplies its own events, and the situations in which table actions are offered. */
export interface GameCases {
  events(): Iterable<ProbeEvent>;
  situations(): Iterable<object>;
}

/** Returns the calls to try for a reaction or for another hook that every game has. For any other hook there are none. */
export function sharedCalls(hook: string, context: CommandContext, cases: GameCases): Call[] {
  const commands = { givesCommands: true, guard: (output: unknown) => guardCommands(output, context) };
  switch (hook) {
    case "onUse":
      return [commands];
    case "status":
      return [{ steady: true, guard: guardStatus }];
    case "tableActions":
      return Array.from(cases.situations(), (facts) => ({
        input: [],
        facts,
        steady: true,
        givesCommands: true,
        guard: (output) => guardTableActions(output, [], context, 1),
      }));
    case "loadoutSlots":
    case "itemSlots":
      return steadyCalls(hook === "itemSlots" ? ITEM_SLOTS : LOADOUT_SLOTS, [0, 1, 5, 12]);
    case "itemUses":
      return PROBE_WARES.flatMap((ware) => steadyCalls(ITEM_USES, [1, 4], { ware }));
    case "offerWeight":
      return PROBE_WARES.flatMap((ware) => steadyCalls(OFFER_WEIGHT, [0, 5, 15, 300], { ware }));
    default: {
      const shared = Array.from(sharedEvents(context.def.id), (event): ProbeEvent => ({ event }));
      const isFor = ({ event }: ProbeEvent): boolean => hookOf(event.type) === hook;
      const events = shared.some(isFor) ? shared : [...cases.events()];
      return events.filter(isFor).map(({ event, steps }) => ({ ...commands, input: event as Json, steps }));
    }
  }
}

/** Completes a call with a hook's name and the rest of its context. */
export function probeOf(hook: string, { facts, ...call }: Call, context: object): Probe {
  return { ...call, hook, context: { ...context, ...facts } as JsonObject };
}
