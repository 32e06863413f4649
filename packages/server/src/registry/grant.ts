import { BoxmanError } from "@boxman/engine";
import type { Opened } from "../rooms/opening.ts";
import type { Rooms } from "../rooms/rooms.ts";

/** Grants products to the host of a new trial or development table, and skips any that the table refuses. */
export async function grantEach(rooms: Rooms, table: Opened, products: readonly { id: string }[]): Promise<void> {
  for (const [index, { id: productId }] of products.entries()) {
    const action = { type: "GRANT_PRODUCT", productId };
    await rooms.act({ ...table, action, idempotencyKey: `grant-${index}` }).catch((error) => {
      if (!(error instanceof BoxmanError)) throw error;
    });
  }
}
