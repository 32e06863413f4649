import { type HookContext, hookContext, type Member, type Reader, type Rng, type Writable } from "@boxman/engine";
import { CHANGING_READS } from "./reads.ts";

interface Kept<Context> {
  readonly member: Member;
  readonly context: Writable<Context>;
  /** The product reads these, and a roll can change them. */
  readonly changing: readonly string[];
  /** The context was made when the member's build had this revision. */
  readonly revision: number;
}

/**
 * Keeps one context for each product's calls of one hook, and brings up to date only what a roll can change. Most of
 * what a product reads, such as its neighbours, is then worked out once in a simulation and not on every roll.
 */
export class HookContexts<Context extends HookContext> {
  private readonly kept: Kept<Context>[] = [];

  /** `rng` and `read` must be the same for every call about one member. */
  of(member: Member, rng: Rng, read: Reader): Writable<Context> {
    const { kept } = this;
    let at = 0;
    while (at < kept.length && (kept[at] as Kept<Context>).member !== member) at++;
    if (at === kept.length || (kept[at] as Kept<Context>).revision !== member.build.revision)
      return this.make(at, member, rng, read);
    const { context, changing } = kept[at] as Kept<Context>;
    context.memory = member.memory;
    for (let next = 0; next < changing.length; next++) {
      const name = changing[next] as string;
      (context as Record<string, unknown>)[name] = read(name, member);
    }
    return context;
  }

  private make(at: number, member: Member, rng: Rng, read: Reader): Writable<Context> {
    const context = hookContext(member, rng, read) as Writable<Context>;
    const changing = CHANGING_READS.filter((name) => member.product.def.reads.includes(name));
    this.kept[at] = { member, context, changing, revision: member.build.revision };
    return context;
  }
}
