import { BoxmanError } from "@boxman/engine";
import type { Core } from "../../core.ts";
import { isClash, type Transaction } from "../../database/store.ts";
import { refusalFor } from "../../refusals.ts";
import { approvalRequired } from "../approval/approval.ts";
import type { DraftHead, Drafts } from "../drafts/drafts.ts";
import type { EditableReleases } from "../editable-releases.ts";
import { PENDING } from "../launches/launch-rows.ts";
import type { Publishing } from "../publishing.ts";
import { isTaken, readShipped, recordShipped, type Shipped } from "./shipped.ts";
import { type Numbers, type Upgrade, upgradeOf } from "./upgrade-fields.ts";

/** What the console says of a newer built-in game. */
export interface UpgradeOffer extends Omit<Upgrade, "fields"> {
  /** How many values designers have set, of which `ownValues` lists the first. */
  readonly ownValueCount: number;
  /** Is true once this build's game has been published in some form, so that the offer need not be pressed on anyone. */
  readonly answered: boolean;
  readonly drafts: readonly { readonly id: string; readonly name: string }[];
}

/** This setting holds the number of the last publication that the server made by itself, if that was not the first. */
const OWN_PUBLICATION = "built-in-publication";
const OWN_VALUES_LISTED = 20;
const DRAFT_NAMES: Readonly<Record<Numbers, string>> = {
  shipped: "The new built-in game, with its numbers",
  present: "The new built-in packs, with the present numbers",
};

/** Gets a newer build's game to players: by itself on a server that no designer has published on, and otherwise by a draft. */
export class Upgrades {
  private readonly core: Core;
  private readonly editables: EditableReleases;
  private readonly drafts: Drafts;
  private readonly shipped: Shipped;

  private constructor(core: Core, editables: EditableReleases, drafts: Drafts, shipped: Shipped) {
    this.core = core;
    this.editables = editables;
    this.drafts = drafts;
    this.shipped = shipped;
  }

  static async start(
    core: Core,
    editables: EditableReleases,
    drafts: Drafts,
    publishing: Publishing,
  ): Promise<Upgrades> {
    const upgrades = new Upgrades(core, editables, drafts, await readShipped(core));
    if (upgrades.shipped.isNew) await upgrades.arrive(publishing);
    return upgrades;
  }

  /** Returns null if the live release lacks nothing of this build's game. */
  async offer(): Promise<UpgradeOffer | null> {
    const { db } = this.core;
    const { build } = this.shipped;
    const { fields, ownValues, ...upgrade } = (await this.compare(false)).upgrade;
    if (Object.keys(fields.shipped).length + upgrade.keptPacks.length === 0) return null;
    return {
      ...upgrade,
      ownValues: ownValues.slice(0, OWN_VALUES_LISTED),
      ownValueCount: ownValues.length,
      answered: await isTaken(db, build),
      drafts: await db.draft.findMany({
        where: { upgrade: build, state: { in: ["open", "scheduled", "staged"] } },
        select: { id: true, name: true },
      }),
    };
  }

  /** Makes a draft of the upgrade, or returns the same one if nobody has touched it since. */
  async draft(authorId: string, numbers: Numbers, replacePushed: boolean): Promise<Pick<DraftHead, "id">> {
    const { baseId, upgrade } = await this.compare(replacePushed);
    const fields = upgrade.fields[numbers];
    if (Object.keys(fields).length === 0) {
      throw new BoxmanError("NOTHING_TO_PUBLISH", "The live release has all of that already.");
    }
    const [name, { build }] = [
      DRAFT_NAMES[numbers] + (replacePushed ? ", in place of the pushed packs" : ""),
      this.shipped,
    ];
    const where = { name, baseId, upgrade: build, state: "open", revision: 0 } as const;
    const same = await this.core.db.draft.findFirst({ where, select: { id: true } });
    return same ?? { id: (await this.drafts.create(authorId, name, { build, baseId, fields })).id };
  }

  private async compare(replacePushed: boolean): Promise<{ baseId: string; upgrade: Upgrade }> {
    const live = await this.core.releases.live();
    const base = Object.fromEntries((await this.editables.released(live.id)).fields);
    return { baseId: live.id, upgrade: await upgradeOf(this.core, this.shipped, live, base, replacePushed) };
  }

  /** Runs at a build's first start here. Recording that start is what keeps two processes from both publishing. */
  private async arrive(publishing: Publishing): Promise<void> {
    const { db, log } = this.core;
    try {
      if (await this.publishBuiltIn(publishing)) return;
    } catch (error) {
      // Another process has been first, or a designer has acted meanwhile.
      if (!isClash(error) && refusalFor(error).code !== "RELEASE_CONFLICT") throw error;
    }
    await recordShipped(db, this.shipped).catch((error) => {
      if (!isClash(error)) throw error;
    });
    if (await this.offer())
      log.info("This version has a newer built-in game. A designer can make a draft of it in the console");
  }

  private async publishBuiltIn(publishing: Publishing): Promise<boolean> {
    const { db, releases, builtIn, log } = this.core;
    const { number: after, releaseId: liveId } = await releases.livePublication();
    if (!(await isUntouched(db, after))) return false;
    const { id: releaseId } = await releases.store(builtIn.packs, builtIn.profiles);
    if (releaseId === liveId) return false;
    const request = { releaseId, after, authorId: null, note: "The built-in game, after an upgrade of Boxman" };
    const number = await publishing.makeLive(request, { upgrade: this.shipped.build }, async (tx) => {
      await recordShipped(tx, this.shipped);
      if (!(await isUntouched(tx, after))) throw new BoxmanError("RELEASE_CONFLICT", "A designer has acted meanwhile.");
      const setting = { key: OWN_PUBLICATION, value: `${after + 1}` };
      await tx.setting.upsert({ where: { key: setting.key }, create: setting, update: setting });
    });
    log.info({ release: number }, "Published this version's built-in game, since no designer has published here");
    return true;
  }
}

/** Says whether the live publication is the server's own, and no staff have shown that they want a say in the next. */
async function isUntouched(tx: Transaction, live: number): Promise<boolean> {
  const own = await tx.setting.findUnique({ where: { key: OWN_PUBLICATION } });
  if (live !== Number(own?.value ?? 1)) return false;
  return !(await approvalRequired(tx)) && (await tx.launch.count({ where: PENDING })) === 0;
}
