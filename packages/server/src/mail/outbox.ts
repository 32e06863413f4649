import { symmetricDecrypt, symmetricEncrypt } from "better-auth/crypto";
import type { Database, Rows } from "../database/store.ts";
import type { Letter } from "./letters.ts";

export interface AddressedLetter extends Letter {
  readonly to: string;
}

const RETRY_AFTER_MS = [2_000, 60_000, 600_000, 3_600_000];
/** No other process takes a letter for this long after one has begun to send it. */
const CLAIM_MS = 180_000;
/** An older letter, as one from a restored backup, is no longer news. */
const STALE_MS = 86_400_000;
const MOST_WAITING = 500;

/** Keeps letters in the database until they have left, so that a restart loses none. Any process may send any of them. */
export class Outbox {
  private readonly db: Database;
  private readonly secret: string;

  constructor(db: Database, secret: string) {
    this.db = db;
    this.secret = secret;
  }

  async add(letter: AddressedLetter): Promise<void> {
    if ((await this.db.outbox.count()) >= MOST_WAITING) throw new Error("Too much mail is waiting.");
    // A letter may hold a link that works, which the database alone must not give away.
    const content = await symmetricEncrypt({ key: this.secret, data: JSON.stringify(letter) });
    await this.db.outbox.create({ data: { content, dueAt: new Date() } });
  }

  /**
   * Hands the letter that has been due longest to `send`, which returns false to have it tried again later. Returns false
   * if none was due. If this process dies meanwhile, another sends the letter again.
   */
  async sendNext(send: (letter: AddressedLetter) => Promise<boolean>): Promise<boolean> {
    const { outbox } = this.db;
    const row = await outbox.findFirst({ where: { dueAt: { lte: new Date() } }, orderBy: { dueAt: "asc" } });
    if (!row) return false;
    const { id, attempts } = row;
    const claim = { attempts: attempts + 1, dueAt: new Date(Date.now() + CLAIM_MS) };
    if ((await outbox.updateMany({ where: { id, attempts }, data: claim })).count === 0) return true;
    const letter = await this.read(row);
    const wait = letter && !(await send(letter)) ? RETRY_AFTER_MS[attempts] : undefined;
    if (wait === undefined) await outbox.deleteMany({ where: { id } });
    else await outbox.updateMany({ where: { id }, data: { dueAt: new Date(Date.now() + wait) } });
    return true;
  }

  /** Returns undefined for a letter that is stale, or that was written under another secret. */
  private async read({ content, createdAt }: Rows.Outbox): Promise<AddressedLetter | undefined> {
    if (Date.now() - createdAt.getTime() > STALE_MS) return undefined;
    return symmetricDecrypt({ key: this.secret, data: content }).then(JSON.parse, () => undefined);
  }
}
