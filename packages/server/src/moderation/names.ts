import { randomInt } from "node:crypto";
import { BoxmanError } from "@boxman/engine";
import { audit } from "../accounts/audit.ts";
import { Mirror } from "../database/mirror.ts";
import type { Database, Store } from "../database/store.ts";

/** In `Room.formerNames`, this follows each name. No name can hold it. */
export const NAME_END = "\n";

/** Returns the form in which names are compared, so that changing a name's case or width does not make it another. */
export function nameKey(name: string): string {
  return name.normalize("NFKC").toLowerCase().replace(/\s+/g, " ").trim();
}

/**
 * Decides what is shown for a player's name. A log keeps the real names, because its dice depend on them, so a name is
 * replaced on its way out. Every alias has a `#`, which no seat's name can have.
 */
export class Names {
  /** The aliases of the hidden names, by their keys. It is the same object until a name is hidden or shown again. */
  readonly hidden: Mirror<ReadonlyMap<string, string>>;
  private readonly db: Database;

  constructor({ db, bus }: Store) {
    this.db = db;
    this.hidden = new Mirror<ReadonlyMap<string, string>>(bus, "hiddenNames", new Map(), async () => {
      const rows = await db.hiddenName.findMany({ select: { key: true, alias: true } });
      const known: ReadonlyMap<string, string> = this.hidden.value;
      const same = rows.length === known.size && rows.every(({ key, alias }) => known.get(key) === alias);
      return same ? known : new Map(rows.map(({ key, alias }) => [key, alias]));
    });
  }

  /** For a name at a table, pass that table's `formerNames`. */
  shown(name: string, formerNames: string | null = null): string {
    const former = formerNames?.split(NAME_END).indexOf(name) ?? -1;
    if (former >= 0) return `Former player #${former + 1}`;
    return (this.hidden.value.size > 0 && this.hidden.value.get(nameKey(name))) || name;
  }

  /** Is like `shown`, for the JSON list of a run's players. */
  shownList(players: string, formerNames: string | null): string[] {
    return (JSON.parse(players) as string[]).map((name) => this.shown(name, formerNames));
  }

  requireAllowed(name: string): void {
    if (this.shown(name) !== name)
      throw new BoxmanError("NAME_HIDDEN", "That name is not allowed here. Choose another.");
  }

  /** Hides a name wherever it shows, which also settles the reports about it. */
  async hide(actorId: string, name: string): Promise<void> {
    const key = nameKey(name);
    await this.db.$transaction(async (tx) => {
      const { count } = await tx.report.deleteMany({ where: { kind: "name", subject: key } });
      if (await tx.hiddenName.findUnique({ where: { key } })) return;
      let alias: string;
      do alias = `Hidden #${randomInt(10_000, 100_000)}`;
      while (await tx.hiddenName.findUnique({ where: { alias } }));
      await tx.hiddenName.create({ data: { key, alias } });
      await audit(tx, actorId, "moderation.hide-name", key, { alias, reports: count });
    });
    await this.hidden.changed();
  }

  async unhide(actorId: string, name: string): Promise<void> {
    const key = nameKey(name);
    await this.db.$transaction(async (tx) => {
      const { count } = await tx.hiddenName.deleteMany({ where: { key } });
      if (count > 0) await audit(tx, actorId, "moderation.show-name", key);
    });
    await this.hidden.changed();
  }
}
