import { ensureSession } from "#api/auth.ts";
import { api, type Inputs, idempotencyKey } from "#api/client.ts";
import { playerName } from "./player-name.ts";

export type TableChoice = Pick<
  Inputs["rooms"]["create"],
  "game" | "event" | "mode" | "profile" | "rules" | "seed" | "visibility" | "after"
>;

/** Calls `create` to open a table with this visitor as its host, and returns the table's path. */
export async function hostTable<Choice>(
  create: (request: Choice & { player: string; idempotencyKey: string }) => Promise<{ id: string }>,
  choice: Choice,
): Promise<string> {
  const [player] = await Promise.all([playerName(), ensureSession()]);
  const { id } = await create({ ...choice, player, idempotencyKey: idempotencyKey() });
  return `/table/${id}`;
}

export function openTable(choice: TableChoice): Promise<string> {
  return hostTable(api.rooms.create.mutate, { ...choice, unlocks: true });
}
