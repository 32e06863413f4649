import { hundredths } from "../catalog/knobs.ts";
import type { Handler, Neighbour } from "../catalog/product.ts";
import { deepFreeze, type Json } from "../json.ts";
import { mulDiv } from "../money.ts";
import { changedItem, inFoldOrder, type Loadout, mapLoadout, type Owned } from "../ownership/owned.ts";
import type { Content, TunedProduct } from "../profile/content.ts";
import { NO_LUCK } from "../random/hook-rng.ts";
import { BoxmanError } from "../refusal.ts";
import { identical } from "../table/memo.ts";
import { ProductFault } from "./fault.ts";
import { guardRemembered } from "./memory.ts";

/** How many copiers a hook may pass through, and how often one product may repeat it. */
export const MAX_COPY_DEPTH = 4;
export const MAX_REPEATS = 4;
/** The most calls that copies and repeats may add to one fold of one seat. Repeats of repeats multiply. */
export const MAX_EXTRA_CALLS = 64;

const NO_COPIERS: readonly Member[] = [];

/** An item of a loadout at work. */
export interface Member {
  readonly build: Build;
  item: Owned;
  readonly product: TunedProduct;
  readonly muted: boolean;
  memory: Json;
}

/** One call in a fold: the hook of `member`, run on behalf of `via` if that copies or repeats it. */
export interface Effect {
  readonly member: Member;
  readonly via: Member | null;
  readonly handler: Handler;
}

/** An item that left the loadout because it expired, or because `by` destroyed it. */
export interface Removal {
  readonly item: Owned;
  readonly by: Owned | null;
}

/**
 * A working copy of a loadout: what takes part in each fold, and what its products remember. A table
 * makes one for an action and a simulation keeps one throughout.
 */
export class Build {
  luck = NO_LUCK;
  /** Counts changes of membership, for callers that keep a list of effects. */
  revision = 0;
  removals: Removal[] = [];
  private readonly content: Content;
  private readonly muted: readonly number[];
  private source: Loadout;
  private members: Member[] = [];
  private slots: Member[] = [];
  private rememberers: Member[] = [];
  private folds: { hook: string; effects: readonly Effect[] }[] = [];
  private changed = false;

  constructor(content: Content, loadout: Loadout, muted: readonly number[] = []) {
    this.content = content;
    this.muted = muted;
    this.source = loadout;
    this.seat(
      inFoldOrder(loadout).map((item) => ({
        build: this,
        item,
        product: content.product(item.id),
        muted: muted.includes(item.uid),
        memory: deepFreeze(item.memory),
      })),
    );
  }

  /** The calls that make up a fold of this hook, in order. */
  effects(hook: string): readonly Effect[] {
    const { folds } = this;
    for (let at = 0; at < folds.length; at++) if (folds[at]?.hook === hook) return folds[at]?.effects as Effect[];
    return this.listEffects(hook);
  }

  private listEffects(hook: string): readonly Effect[] {
    const effects: Effect[] = [];
    for (const member of this.members) this.addEffects(effects, member, hook, NO_COPIERS);
    const overBudget = effects.filter(({ via }) => via)[MAX_EXTRA_CALLS]?.via;
    if (overBudget) {
      const limit = `Copies and repeats may add ${MAX_EXTRA_CALLS} calls to a fold, and this would add more.`;
      throw new ProductFault(overBudget.product.id, hook, new BoxmanError("TOO_MANY_CALLS", limit));
    }
    this.folds.push({ hook, effects });
    return effects;
  }

  get remembers(): boolean {
    return this.rememberers.length > 0;
  }

  neighbour(member: Member, where: Neighbour): Member | undefined {
    const slot = this.slots.indexOf(member);
    if (slot < 0) return undefined;
    const found = this.slots[{ left: slot - 1, right: slot + 1, first: 0, last: this.slots.length - 1 }[where]];
    return found === member ? undefined : found;
  }

  /** Tells the products of an event, in fold order. One for which `context` gives nothing is not told. */
  remember(event: object, context: (member: Member) => object | undefined): void {
    const told = this.rememberers;
    for (const member of told) {
      if (told !== this.rememberers && !this.members.includes(member)) continue;
      const given = context(member);
      if (given === undefined) continue;
      try {
        const remember = member.product.handlers.remember as (...args: unknown[]) => unknown;
        const output = remember(member.memory, event, given);
        if (output !== member.memory) this.record(member, output);
      } catch (cause) {
        throw new ProductFault(member.product.id, "remember", cause);
      }
    }
  }

  /** The loadout as it stands now: the very same object, if nothing has changed. */
  loadout(): Loadout {
    if (!this.changed) return this.source;
    return mapLoadout(this.source, (item) => {
      const member = this.members.find((each) => each.item === item);
      return member && (member.memory === item.memory ? item : changedItem(item, member.memory, item.targets));
    });
  }

  /** Makes this the build of its loadout as that now stands, and gives the loadout. */
  rebase(): Loadout {
    if (!this.changed) return this.source;
    this.source = this.loadout();
    for (const [at, item] of inFoldOrder(this.source).entries()) (this.members[at] as Member).item = item;
    this.removals = [];
    this.changed = false;
    return this.source;
  }

  /** Whether this is just what a new build of these would be. */
  isOf(content: Content, loadout: Loadout, muted: readonly number[]): boolean {
    return !this.changed && this.source === loadout && this.content === content && identical(this.muted, muted);
  }

  private record(member: Member, output: unknown): void {
    this.changed = true;
    // Most memories are a count, and a simulation changes them millions of times.
    if (Number.isFinite(output)) {
      member.memory = output as number;
      return;
    }
    const { memory, removes } = guardRemembered(output);
    if (memory !== undefined) member.memory = memory;
    const removed = removes === "self" ? member : removes && this.neighbour(member, removes);
    if (!removed) return;
    this.removals.push({ item: removed.item, by: removed === member ? null : member.item });
    this.seat(this.members.filter((each) => each !== removed));
  }

  private seat(members: Member[]): void {
    this.members = members;
    this.slots = members.filter((member) => member.product.def.kind === "permanent");
    this.rememberers = members.filter((member) => !member.muted && member.product.handlers.remember);
    this.luck = NO_LUCK;
    for (const { product, muted } of members) {
      const { luck } = product.def;
      if (luck && !muted) this.luck = mulDiv(this.luck, hundredths(product.knobs[luck] ?? 1), 100);
    }
    this.folds = [];
    this.revision++;
  }

  /** `chain` is the copiers that led here. A loop of them, or too long a chain, adds nothing. */
  private addEffects(effects: Effect[], member: Member | undefined, hook: string, chain: readonly Member[]): void {
    if (!member || member.muted || chain.includes(member) || chain.length > MAX_COPY_DEPTH) return;
    const { def, handlers, knobs } = member.product;
    const handler = handlers[hook];
    if (handler) effects.push({ member, via: chain[0] ?? null, handler });
    if (def.copies) this.addEffects(effects, this.neighbour(member, def.copies), hook, [...chain, member]);
    if (!def.repeats) return;
    const { neighbour, times } = def.repeats;
    for (let left = times ? Math.min(MAX_REPEATS, knobs[times] ?? 1) : 1; left > 0; left--) {
      this.addEffects(effects, this.neighbour(member, neighbour), hook, [...chain, member]);
    }
  }
}
