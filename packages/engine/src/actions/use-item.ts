import { z } from "zod";
import { carryOut, commandsFrom } from "../commands/carry-out.ts";
import { refuseTargets, targetChoice } from "../commands/targets.ts";
import { numberSeam } from "../effects/number-seam.ts";
import type { Owned } from "../ownership/owned.ts";
import { newCopy, release } from "../ownership/possession.ts";
import type { TunedProduct } from "../profile/content.ts";
import { type Refusal, refusal } from "../refusal.ts";
import { wareInfo } from "../shop/shelf.ts";
import { type SeatAction, seatAction } from "../table/action.ts";
import type { Seat } from "../table/state.ts";
import type { SeatAt, Table } from "../table/table.ts";
import type { Turn } from "../table/turn.ts";
import { nameField, uidField } from "./fields.ts";
import { SPECTATOR_CANNOT_EQUIP } from "./sell.ts";

/** A consumable that has only these hooks has nothing left to do once it is used. */
const SPENT_HOOKS = ["onUse", "onArrive", "onLeave", "status"];

export const ITEM_USES = numberSeam("itemUses", 1, 4);

function held(seat: Seat, uid: number): Owned | undefined {
  return seat.holdings.items.find((item) => item.uid === uid);
}

/**
 * Uses a consumable. Its commands are carried out, and its passive hooks join this round's preparations, as many
 * times as `itemUses` says. `closed` says why a product cannot be used now, which is usually that the phase is not one of
 * its `usePhases`.
 */
export function useItem<T extends Table>(
  closed: (table: T, product: TunedProduct, seat: SeatAt<T>) => Refusal | undefined,
): SeatAction<T> {
  return seatAction({
    fields: { uid: uidField, targets: z.array(nameField).max(3).optional() },
    spectator: SPECTATOR_CANNOT_EQUIP,
    concerns: (_table: T, { uid }, seat) => held(seat, uid) !== undefined,
    candidates: ({ content }, seat) =>
      seat.holdings.items.map(({ id, uid }) => ({
        action: { uid },
        label: `Use ${content.product(id).def.name}`,
      })),
    refuse(table, { uid, targets = [] }, seat) {
      const item = held(seat, uid);
      if (!item) return refusal("NOT_OWNED", "You do not hold that item.");
      const product = table.content.product(item.id);
      return closed(table, product, seat) ?? refuseTargets(table, seat, product, targets);
    },
    ask(table, action, seat) {
      const item = held(seat, action.uid);
      return item && targetChoice(table, seat, table.content.product(item.id), action);
    },
    apply(turn: Turn, { uid, targets = [] }, seat) {
      const item = { ...(held(seat, uid) as Owned), targets: Object.freeze([...targets]) };
      const product = turn.content.product(item.id);
      const uses = turn.fold(seat.id, ITEM_USES, 1, { facts: { ware: wareInfo(product) }, steady: true });
      const source = { seatId: seat.id, item, product };
      const results = Array.from({ length: product.handlers.onUse ? uses : 0 }, () =>
        commandsFrom(turn, source, "onUse", []),
      );
      release(turn, seat.id, item, "used");
      turn.edit(seat.id).used = { count: (seat.used?.count ?? 0) + 1, last: item.id };
      if (product.def.luck || product.def.hooks.some((hook) => !SPENT_HOOKS.includes(hook))) {
        const echoes = Array.from({ length: uses - 1 }, () => ({
          ...newCopy(turn, product, 0),
          memory: item.memory,
          targets: item.targets,
        }));
        const user = turn.edit(seat.id);
        user.loadout = { ...user.loadout, preparations: [...user.loadout.preparations, item, ...echoes] };
      }
      for (const commands of results) carryOut(turn, commands, source, { hook: "onUse", input: [], item });
    },
  });
}
