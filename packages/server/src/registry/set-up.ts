import { type Action, BoxmanError } from "@boxman/engine";
import type { CompiledPack } from "@boxman/packs";
import type { Opened } from "../rooms/opening.ts";
import type { Rooms } from "../rooms/rooms.ts";

/** Sends actions as the host of a new trial or development table, and skips any that the table refuses. */
export async function setUp(
  rooms: Rooms,
  table: Opened,
  actions: Iterable<Action> | AsyncIterable<Action>,
): Promise<void> {
  let sent = 0;
  for await (const action of actions) {
    await rooms.act({ ...table, action, idempotencyKey: `set-up-${sent++}` }).catch((error) => {
      if (!(error instanceof BoxmanError)) throw error;
    });
  }
}

export function granting({ id }: { readonly id: string }): Action {
  return { type: "GRANT_PRODUCT", productId: id };
}

/** If a pack has only rules, returns the action that puts its first in force, since a run might never deal it. */
export function forcingFirstRule({ products, rules }: CompiledPack): Action[] {
  return products.length === 0 && rules[0] ? [{ type: "FORCE_RULE", ruleId: rules[0].id }] : [];
}
