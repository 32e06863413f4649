import { equipProduct, refusal } from "@boxman/engine";
import { isChip } from "../../chips/sides.ts";
import type { CrapsTable } from "../rules.ts";

const FREE_PLAY_ONLY = refusal("FREE_PLAY_ONLY", "In a run, chips come from the shop.");

/** In free play, this lets a bettor equip any bettor chip, and a shooter equip any shooter chip. */
export const EQUIP_CHIP = equipProduct<CrapsTable>({
  closed: ({ state }) => (state.run ? FREE_PLAY_ONLY : undefined),
  suits: ({ def }, { role }) => isChip(def) && def.side === role,
  unsuited: ({ def }) =>
    isChip(def)
      ? refusal("WRONG_SIDE", `${def.name} needs a ${def.side}'s seat.`)
      : refusal("NOT_A_CHIP", `${def.name} is not a chip.`),
});
