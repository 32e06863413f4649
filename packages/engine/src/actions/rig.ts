import { z } from "zod";
import { type Refusal, refusal } from "../refusal.ts";
import { seatAction } from "../table/action.ts";
import type { Table } from "../table/table.ts";

const NOT_RIGGED = refusal("NOT_A_DEVELOPMENT_TABLE", "That can be done only at a development table.");

export function notRigged({ state }: Table): Refusal | undefined {
  return state.rig ? undefined : NOT_RIGGED;
}

/** At a development table, this sets the results of the next random draws that hooks make. */
export const FORCE_DRAWS = seatAction({
  fields: { draws: z.array(z.union([z.boolean(), z.int().min(0)])).max(256) },
  duringChoice: true,
  refuse: notRigged,
  apply(turn, { draws }) {
    turn.state.rig = { draws };
  },
});
