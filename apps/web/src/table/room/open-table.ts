import { ensureSession } from "#api/auth.ts";
import { api, type Inputs, idempotencyKey } from "#api/client.ts";
import { playerName } from "./player-name.ts";

export type TableChoice = Pick<
  Inputs["rooms"]["create"],
  "game" | "mode" | "profile" | "rules" | "seed" | "visibility"
>;

/** Opens a table with this visitor as its host, and gives its address. */
export async function openTable(choice: TableChoice): Promise<string> {
  const [player] = await Promise.all([playerName(), ensureSession()]);
  const { id } = await api.rooms.create.mutate({ ...choice, player, idempotencyKey: idempotencyKey() });
  return `/table/${id}`;
}
