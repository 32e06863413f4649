import type {
  BlackjackMemoryEvent,
  BlackjackReads,
  CardValues,
  Command,
  HandInfo,
  HandShape,
  InvestmentTerms,
  LoanTerms,
  Maturing,
  Phase,
  PlayingCard,
  RequirementName,
  Settlement,
  Showdown,
  Situation,
  TableAction,
  TargetKind,
  Ware,
} from "@boxman/blackjack";
import type { BasePermanent, BaseProduct, HookContext, Knobs, KnobValues, MemoryRequest } from "@boxman/engine";

export type BlackjackRead = keyof BlackjackReads;

/** What every hook of a blackjack product is given. */
export type BlackjackCtx<K extends Knobs, M, R extends BlackjackRead> = HookContext<KnobValues<K>, NoInfer<M>> &
  Pick<BlackjackReads, R>;

type Hook<Value, Context, Facts = unknown> = (value: Value, ctx: Context & Facts) => Value;

/**
 * The hooks that are folded core, then permanents by slot, then preparations. They bear on the player's hands
 * alone. Only `settlement` and `investmentProfit` may draw from `rng`.
 */
export interface BlackjackHooks<Context> {
  /** The highest total that does not bust, from 17 to 30. */
  readonly bustLimit?: Hook<number, Context, { readonly hand: HandShape }>;
  /** All that a card may count as, each from 0 to 11: `[1, 11]` for an ace. A hand takes its best total. */
  readonly cardValue?: Hook<CardValues, Context, { readonly card: PlayingCard }>;
  /** The total that a hand plays as. `ctx.hand.total` is what its cards add up to. */
  readonly recognition?: Hook<number, Context, { readonly hand: HandInfo }>;
  /** Whether a hand is a natural, which stands at once and is paid as one. A bust hand never is. */
  readonly natural?: Hook<boolean, Context, { readonly hand: HandInfo }>;
  /** What a hand comes to. It may change the result, the payout and how much of a lost stake comes back. */
  readonly settlement?: Hook<Settlement, Context, Showdown>;
  /** The percentage of its stake that a surrendered hand keeps. */
  readonly surrenderRate?: Hook<number, Context, { readonly hand: HandInfo }>;
  /** What doubling multiplies the stake by, from 2 to 10. */
  readonly doubleMultiplier?: Hook<number, Context, { readonly hand: HandInfo }>;
  /** What a permanent or a consumable costs, at least 1. */
  readonly shopPrice?: Hook<number, Context, { readonly ware: Ware }>;
  /** How many products the shelf is stocked with, up to 8. */
  readonly shopSlots?: Hook<number, Context>;
  /** How many rerolls are free each round, up to 8. */
  readonly freeRerolls?: Hook<number, Context>;
  /** What a matured investment gains, or if negative loses. */
  readonly investmentProfit?: Hook<
    number,
    Context,
    { readonly investment: { readonly id: string; readonly principal: number } }
  >;
  /** The plays added to the table just now. Each can be taken once a round. */
  readonly tableActions?: Hook<readonly TableAction[], Context, Situation>;
}

interface BlackjackRow<R> {
  readonly game: "blackjack";
  /** More for its hooks' context, each under its own name. */
  readonly reads?: readonly R[];
}

/** A core, a permanent or a consumable. A consumable's passive hooks work from its use until the round ends. */
export interface BlackjackItem<K extends Knobs, M, R extends BlackjackRead>
  extends BasePermanent<K, M>,
    BlackjackRow<R>,
    BlackjackHooks<BlackjackCtx<K, M, R>> {
  readonly kind: "core" | "permanent" | "consumable";
  /** When a consumable may be used. By default, at any time but `busted`; play waits on a bust only for one that lists it. */
  readonly usePhases?: readonly Phase[];
  /** What a consumable is aimed at. The answers are in `ctx.targets`: a card's place from 0, a rank, a rule's id. */
  readonly targets?: readonly TargetKind[];
  /** A consumable is refused, and kept, unless all of these are true. */
  readonly requires?: readonly RequirementName[];
  /** What a consumable does at once. */
  readonly onUse?: (ctx: BlackjackCtx<K, M, never>) => Command[];
  /** Gives the next memory, or `expire()` or `destroy(…)`. To keep the memory, return it. */
  readonly remember?: (
    memory: NoInfer<M>,
    event: BlackjackMemoryEvent,
    ctx: BlackjackCtx<K, M, R>,
  ) => NoInfer<M> | MemoryRequest<NoInfer<M>>;
}

/** The player chooses its amount, of which `price` is the least. */
interface Financial<K extends Knobs, R> extends Omit<BaseProduct<K, null>, "memory" | "luck">, BlackjackRow<R> {
  readonly kind: "financial";
}

export interface Investment<K extends Knobs, R extends BlackjackRead> extends Financial<K, R> {
  readonly side: "investment";
  /** Its term and, if it likes, a `secret` that it draws now and nobody sees until it matures. */
  readonly onOpen: (principal: number, ctx: BlackjackCtx<K, null, R>) => InvestmentTerms;
  /** Its profit, or if negative its loss. */
  readonly onMature: (position: Maturing, ctx: BlackjackCtx<K, null, R>) => number;
}

export interface Loan<K extends Knobs, R extends BlackjackRead> extends Financial<K, R> {
  readonly side: "loan";
  /** Its term, what is owed then, and what follows if that cannot be paid. */
  readonly onOpen: (principal: number, ctx: BlackjackCtx<K, null, R>) => LoanTerms;
}

export type BlackjackProduct<K extends Knobs = Knobs, M = unknown, R extends BlackjackRead = never> =
  BlackjackItem<K, M, R> | Investment<K, R> | Loan<K, R>;
