import { hundredths } from "../catalog/knobs.ts";
import type { Handler } from "../catalog/product.ts";
import { copyOf, deepFreeze, type Json } from "../json.ts";
import { mulDiv } from "../money.ts";
import { hasTrait, inFoldOrder, type Loadout, mapLoadout, type Owned } from "../ownership/owned.ts";
import type { Content, TunedProduct } from "../profile/content.ts";
import { NO_LUCK } from "../random/hook-rng.ts";
import { BoxmanError } from "../refusal.ts";
import { MAX_EXTRA_CALLS, neighbourOf, sourcesOf } from "./copies.ts";
import { faultOf, ProductFault } from "./fault.ts";
import { guardRemembered } from "./memory.ts";

/** A member is one item of a loadout, together with its product and its current memory. */
export interface Member {
  readonly build: Build;
  /** This is its place in the fold order when the build was made, or -1 if it is not in the loadout. */
  readonly place: number;
  readonly item: Owned;
  readonly product: TunedProduct;
  readonly muted: boolean;
  /** A modifier is on this member. */
  readonly host: Member | undefined;
  memory: Json;
}

/** Returns the luck that scales a member's chances. Nobody owns an environment rule, so no luck scales its chances. */
export function luckOf({ build, product }: Member): number {
  return product.def.kind === "rule" ? NO_LUCK : build.luck;
}

/** An effect is one call of `member`'s hook in a fold. `via` is the product that copied or repeated it, if any. */
export interface Effect {
  readonly member: Member;
  readonly via: Member | null;
  readonly handler: Handler;
}

/** A removal records an item that left the loadout because it expired, or because `by` destroyed it. */
export interface Removal {
  readonly item: Owned;
  readonly by: Owned | null;
}

/**
 * A build is a working copy of a loadout. It lists the hooks that take part in each fold, and holds what its products
 * remember. A live table makes a new one for an action, and a simulation keeps the same one throughout.
 */
export class Build {
  luck = NO_LUCK;
  /** This goes up whenever the members change, so that a caller can tell that its list of effects is out of date. */
  revision = 0;
  readonly removals: Removal[] = [];
  private readonly content: Content;
  private readonly source: Loadout;
  private members: Member[] = [];
  private slots: Member[] = [];
  private rememberers: Effect[] = [];
  private folds: { hook: string; effects: readonly Effect[] }[] = [];
  private changed = false;

  constructor(content: Content, loadout: Loadout, muted: readonly number[] = []) {
    this.content = content;
    this.source = loadout;
    let last: Member | undefined;
    this.setMembers(
      inFoldOrder(loadout).map((item, place) => {
        const product = content.product(item.id);
        const host = product.def.kind === "modifier" ? last : undefined;
        const isMuted = host ? host.muted : muted.includes(item.uid);
        const member = { build: this, place, item, product, muted: isMuted, host, memory: deepFreeze(item.memory) };
        last = host ?? member;
        return member;
      }),
    );
  }

  /** Returns a member for a copy as it stands, whether or not that copy is in the loadout. */
  memberFor(item: Owned): Member {
    const host = this.members.find((each) => each.item.uid === item.uid)?.host;
    const product = this.content.product(item.id);
    return { build: this, place: -1, item, product, muted: false, host, memory: deepFreeze(item.memory) };
  }

  /** Returns the calls that make up a fold of this hook, in order. */
  effects(hook: string): readonly Effect[] {
    const { folds } = this;
    for (let at = 0; at < folds.length; at++) if (folds[at]?.hook === hook) return folds[at]?.effects as Effect[];
    return this.listEffects(hook);
  }

  private listEffects(hook: string): readonly Effect[] {
    const effects: Effect[] = [];
    for (const member of this.members) {
      const { def, handlers } = member.product;
      if (!def.copies && !def.repeats) {
        const handler = handlers[hook];
        if (handler && !member.muted) effects.push({ member, via: null, handler });
        continue;
      }
      for (const source of sourcesOf(this.slots, member)) {
        const handler = source.product.handlers[hook];
        if (handler) effects.push({ member: source, via: source === member ? null : member, handler });
      }
    }
    const overBudget = effects.length > MAX_EXTRA_CALLS && effects.filter(({ via }) => via)[MAX_EXTRA_CALLS]?.via;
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

  /** Tells the products of an event, in fold order. A product for which `context` returns nothing is not told. */
  remember(event: object, context: (member: Member) => object | undefined): void {
    const told = this.rememberers;
    for (let at = 0; at < told.length; at++) {
      const { member, handler } = told[at] as Effect;
      if (told !== this.rememberers && !this.members.includes(member)) continue;
      const given = context(member);
      if (given === undefined) continue;
      try {
        const remember = handler as (...args: unknown[]) => unknown;
        const output = remember(member.memory, event, given);
        if (output !== member.memory) this.record(member, output);
      } catch (cause) {
        throw faultOf(member.product.id, "remember", cause);
      }
    }
  }

  /** Returns the loadout as it stands now. It is the very same object if nothing has changed. */
  loadout(): Loadout {
    if (!this.changed) return this.source;
    return mapLoadout(this.source, (item) => {
      const member = this.members.find((each) => each.item === item);
      return member && (member.memory === item.memory ? item : copyOf(item, { memory: member.memory }));
    });
  }

  private record(member: Member, output: unknown): void {
    this.changed = true;
    // Skip the full check for a plain number. Most memories are counts, and a simulation changes them millions of
    // times.
    if (Number.isFinite(output)) {
      member.memory = output as number;
      return;
    }
    const { memory, removes } = guardRemembered(output);
    if (memory !== undefined) member.memory = memory;
    const removed = removes === "self" ? member : removes && neighbourOf(this.slots, member, removes);
    const isOwn = removed === member || removed === member.host;
    if (!removed || (!isOwn && hasTrait(this.content, removed.item, "noDestroy"))) return;
    this.removals.push({ item: { ...removed.item, memory: removed.memory }, by: isOwn ? null : member.item });
    this.setMembers(this.members.filter((each) => each !== removed && each.host !== removed));
  }

  private setMembers(members: Member[]): void {
    this.members = members;
    this.slots = members.filter((member) => member.product.def.kind === "permanent");
    this.rememberers = [];
    this.luck = NO_LUCK;
    for (const member of members) {
      const { product, muted } = member;
      const handler = product.handlers.remember;
      if (handler && !muted) this.rememberers.push({ member, via: null, handler });
      const { luck } = product.def;
      if (luck && !muted) this.luck = mulDiv(this.luck, hundredths(product.knobs[luck] ?? 1), 100);
    }
    this.folds = [];
    this.revision++;
  }
}
