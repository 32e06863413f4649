import { audit } from "../accounts/audit.ts";
import { Mirror } from "../database/mirror.ts";
import type { Database, Store } from "../database/store.ts";

/** The emergency stop. Every live and trial table benches the products and rules listed here, whatever its release. */
export class Benchings {
  readonly products: Mirror<readonly string[]>;
  private readonly db: Database;

  constructor({ db, bus }: Store) {
    this.db = db;
    this.products = new Mirror<readonly string[]>(bus, "benchings", [], async () =>
      (await db.benching.findMany()).map(({ productId }) => productId),
    );
  }

  async bench(actorId: string | null, productId: string, reason: string): Promise<void> {
    await this.db.$transaction(async (tx) => {
      await tx.benching.upsert({ where: { productId }, create: { productId, reason }, update: { reason } });
      await audit(tx, actorId, "product.bench", productId, { reason });
    });
    await this.products.changed();
  }

  /** Lets new tables have the product again. Tables that have already benched it keep it benched. */
  async lift(actorId: string | null, productId: string): Promise<void> {
    await this.db.$transaction(async (tx) => {
      await tx.benching.delete({ where: { productId } });
      await audit(tx, actorId, "product.unbench", productId);
    });
    await this.products.changed();
  }
}
