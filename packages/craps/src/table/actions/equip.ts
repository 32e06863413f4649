import {
  acquire,
  askForRoom,
  availableProducts,
  nameField,
  noRoom,
  refusal,
  SPECTATOR_CANNOT_EQUIP,
  uidField,
  unavailable,
} from "@boxman/engine";
import { isChip } from "../../chips/rows.ts";
import { seatAction } from "../rules.ts";

/** In free play, any chip of the seat's own side is there for the taking. */
export const EQUIP_CHIP = seatAction(
  "EQUIP_CHIP",
  { productId: nameField, replace: uidField.optional() },
  {
    roles: ["bettor", "shooter"],
    spectator: SPECTATOR_CANNOT_EQUIP,
    concerns: ({ content }, { productId }, seat) => content.products.get(productId)?.def.side === seat.role,
    inputs: ({ state }, { loadout }) => [state.run !== null || loadout, state.benched],
    candidates: (table, { id: player, role }) =>
      (table.state.run ? [] : availableProducts(table))
        .filter(({ def }) => isChip(def) && def.side === role)
        .map(({ id, def }) => ({ action: { type: "EQUIP_CHIP", player, productId: id }, label: `Equip ${def.name}` })),
    refuse(table, { productId, replace }, seat) {
      if (table.state.run) return refusal("FREE_PLAY_ONLY", "In a run, chips come from the shop.");
      const missing = unavailable(table, productId);
      if (missing) return missing;
      const product = table.content.product(productId);
      const { def } = product;
      if (!isChip(def)) return refusal("NOT_A_CHIP", `${def.name} is not a chip.`);
      if (def.side !== seat.role) return refusal("WRONG_SIDE", `${def.name} needs a ${def.side}'s seat.`);
      if (seat.loadout.slots.some(({ id }) => id === productId))
        return refusal("ALREADY_OWNED", `${def.name} is equipped.`);
      return noRoom(seat, product, replace);
    },
    ask: (table, action, seat) => askForRoom(table, seat, table.content.product(action.productId), action),
    apply: (turn, { productId, replace }, seat) =>
      acquire(turn, seat.id, turn.content.product(productId), { how: "equipped", replace }),
  },
);
