import { equipProduct, refusal } from "@boxman/engine";
import type { BlackjackRules } from "../rules.ts";
import type { BlackjackState } from "../state.ts";
import { notBetting } from "./timing.ts";

const FREE_PLAY_ONLY = refusal("FREE_PLAY_ONLY", "In a run, products come from the shop.");

/** In free play, between hands, whatever a run's shop might sell. */
export const EQUIP_PRODUCT = equipProduct<BlackjackState, BlackjackRules>("EQUIP_PRODUCT", {
  closed: (table) => (table.state.run ? FREE_PLAY_ONLY : notBetting(table)),
  suits: ({ kind }) => kind === "permanent" || kind === "consumable",
  unsuited: ({ name }) => refusal("NOT_OFFERED", `${name} is neither a permanent nor an item, so only a run has it.`),
});
