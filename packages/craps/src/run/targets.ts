import {
  copyTargets,
  type Owned,
  playerOf,
  type SHARED_TARGET_KINDS,
  seatsOf,
  type Target,
  type TunedProduct,
} from "@boxman/engine";
import { isChip } from "../chips/sides.ts";
import { FAIR_FACES } from "../dice/faces.ts";
import { bookOf, type CrapsTable } from "../table/rules.ts";
import type { CrapsSeat } from "../table/state.ts";
import { levelableBets } from "./levels.ts";

/** Lists a player's chips of one side. */
export function chipsOf({ state, content }: CrapsTable, seat: CrapsSeat, side = "bettor"): Owned[] {
  return seatsOf(state, playerOf(seat))
    .flatMap(({ loadout }) => loadout.slots)
    .filter(({ id }) => isChip(content.product(id).def) && content.product(id).def.side === side);
}

const TARGETS = {
  /** This is a bet that has levels. */
  bet: (table) => levelableBets(table).map(({ id, name }) => ({ id, label: name })),
  position: (table, { positions }) =>
    positions.map(({ betId }) => ({ id: betId, label: bookOf(table).bet(betId).name })),
  /** This is a shooter chip for a product on the shooter's side, and a bettor chip for any other. */
  chip: (table, seat, { def }) => copyTargets(table, chipsOf(table, seat, def.side)),
  face: ({ state: { faces = FAIR_FACES } }) =>
    faces.flatMap((numbers, die) =>
      numbers.map((number, place) => ({ id: `${die + 1}-${place + 1}`, label: `Die ${die + 1}: a ${number}` })),
    ),
  number: () => FAIR_FACES[0].map((number) => ({ id: String(number), label: String(number) })),
} satisfies Record<string, (table: CrapsTable, seat: CrapsSeat, product: TunedProduct) => Target[]>;

/** A product can be aimed at another product, a bet, a position, a face of a die, or a number from 1 to 6. */
export type TargetKind = (typeof SHARED_TARGET_KINDS)[number] | "bet" | "position" | "chip" | "face" | "number";
export const TARGET_KINDS = Object.keys(TARGETS);

export function targetsOf(table: CrapsTable, kind: string, seat: CrapsSeat, product: TunedProduct): Target[] {
  return TARGETS[kind as keyof typeof TARGETS](table, seat, product);
}
