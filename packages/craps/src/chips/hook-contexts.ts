import { type HookContext, hookContext, type Member, type Reader, type Rng, type Writable } from "@boxman/engine";
import type { Readable } from "./chip.ts";
import { CHANGING_READERS, type ReadSource, readerOf } from "./reads.ts";

interface Kept<Context> {
  readonly context: Writable<Context> & Writable<HookContext & Partial<Readable>>;
  /** These say whether the product reads each of the things that a roll can change. */
  readonly bankroll: boolean;
  readonly wins: boolean;
  readonly layout: boolean;
  /** The context was made when the member's build had this revision. */
  readonly revision: number;
}

/**
 * Keeps one context for each product's calls of one hook at one seat, and brings up to date only what a roll can change.
 * Most of what a product reads, such as its neighbours, is then worked out once in a simulation and not on every roll.
 */
export class HookContexts<Context extends HookContext> {
  private readonly source: ReadSource;
  private readonly read: Reader;
  /** This is indexed by the member's place. */
  private readonly kept: Kept<Context>[] = [];

  constructor(source: ReadSource) {
    this.source = source;
    this.read = readerOf(source);
  }

  /** `rng` must be the same for every call about one member. */
  of(member: Member, rng: Rng): Writable<Context> {
    const kept = this.kept[member.place];
    if (kept === undefined || kept.revision !== member.build.revision) return this.make(member, rng);
    const context: Writable<HookContext & Partial<Readable>> = kept.context;
    context.memory = member.memory;
    if (kept.bankroll) context.bankroll = CHANGING_READERS.bankroll(this.source);
    if (kept.wins) context.wins = CHANGING_READERS.wins(this.source);
    if (kept.layout) context.layout = CHANGING_READERS.layout(this.source);
    return kept.context;
  }

  private make(member: Member, rng: Rng): Writable<Context> {
    const context = hookContext(member, rng, this.read) as Kept<Context>["context"];
    const [bankroll, wins, layout] = ["bankroll" in context, "wins" in context, "layout" in context];
    this.kept[member.place] = { context, bankroll, wins, layout, revision: member.build.revision };
    return context;
  }
}
