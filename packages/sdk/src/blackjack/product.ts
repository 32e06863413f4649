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
  ShopItem,
  Showdown,
  Situation,
  TableAction,
  TargetKind,
} from "@boxman/blackjack";
import type { BasePermanent, BaseProduct, HookContext, Knobs, KnobValues, MemoryRequest } from "@boxman/engine";

export type BlackjackRead = keyof BlackjackReads;

/** Every hook of a blackjack product is given this context. */
export type BlackjackCtx<K extends Knobs, M, R extends BlackjackRead> = HookContext<KnobValues<K>, NoInfer<M>> &
  Pick<BlackjackReads, R>;

type Hook<Value, Context, Facts = unknown> = (value: Value, ctx: Context & Facts) => Value;

/**
 * These hooks are folded through the core, the permanents by slot, and then the preparations. They affect only the
 * player's hands. Only `settlement` and `investmentProfit` may draw from `rng`.
 */
export interface BlackjackHooks<Context> {
  /** Returns the highest total that does not bust, from 17 to 30. */
  readonly bustLimit?: Hook<number, Context, { readonly hand: HandShape }>;
  /**
   * Returns the values that a card may count as, each from 0 to 11, such as `[1, 11]` for an ace. A hand takes its best
   * total.
   */
  readonly cardValue?: Hook<CardValues, Context, { readonly card: PlayingCard }>;
  /** Returns the total that a hand plays as. `ctx.hand.total` is what its cards add up to. */
  readonly recognition?: Hook<number, Context, { readonly hand: HandInfo }>;
  /** Says whether a hand is a natural, which stands at once and is paid as one. A bust hand is never a natural. */
  readonly natural?: Hook<boolean, Context, { readonly hand: HandInfo }>;
  /** Returns a hand's settlement. It may change the result, the payout and how much of a lost stake comes back. */
  readonly settlement?: Hook<Settlement, Context, Showdown>;
  /** Returns the percentage of its stake that a surrendered hand keeps. */
  readonly surrenderRate?: Hook<number, Context, { readonly hand: HandInfo }>;
  /** Returns what doubling multiplies the stake by, from 2 to 10. */
  readonly doubleMultiplier?: Hook<number, Context, { readonly hand: HandInfo }>;
  /** Returns what a permanent or a consumable costs, at least 1. */
  readonly shopPrice?: Hook<number, Context, { readonly ware: ShopItem }>;
  /** Returns how many products the shelf is stocked with, up to 8. */
  readonly shopSlots?: Hook<number, Context>;
  /** Returns how many rerolls are free each round, up to 8. */
  readonly freeRerolls?: Hook<number, Context>;
  /** Returns a matured investment's profit, which is negative for a loss. */
  readonly investmentProfit?: Hook<
    number,
    Context,
    { readonly investment: { readonly id: string; readonly principal: number } }
  >;
  /** Returns the plays that are added to the table now. Each can be taken once a round. */
  readonly tableActions?: Hook<readonly TableAction[], Context, Situation>;
}

interface BlackjackRow<R> {
  readonly game: "blackjack";
  /** Each name that is listed here adds a value of that name to the hooks' context. */
  readonly reads?: readonly R[];
}

/**
 * Describes a core, a permanent or a consumable. A consumable's passive hooks work from its use until the round ends.
 */
export interface BlackjackItem<K extends Knobs, M, R extends BlackjackRead>
  extends BasePermanent<K, M>,
    BlackjackRow<R>,
    BlackjackHooks<BlackjackCtx<K, M, R>> {
  readonly kind: "core" | "permanent" | "consumable";
  /**
   * Lists the phases in which a consumable may be used. The default is every phase but `busted`. Play waits on a bust
   * only for a consumable that lists `busted`.
   */
  readonly usePhases?: readonly Phase[];
  /**
   * Lists the kinds of target that a consumable asks for. `ctx.targets` holds each answer, which is a card's index, a
   * rank or a rule's id.
   */
  readonly targets?: readonly TargetKind[];
  /** A consumable is refused, and kept, unless all of these are true. */
  readonly requires?: readonly RequirementName[];
  /** Returns the commands that a consumable gives when it is used. */
  readonly onUse?: (ctx: BlackjackCtx<K, M, never>) => Command[];
  /** Returns the next memory, or `expire()` or `destroy(…)`. To keep the memory, return it. */
  readonly remember?: (
    memory: NoInfer<M>,
    event: BlackjackMemoryEvent,
    ctx: BlackjackCtx<K, M, R>,
  ) => NoInfer<M> | MemoryRequest<NoInfer<M>>;
}

/** The player chooses how much to invest or borrow, and `price` is the smallest amount allowed. */
interface Financial<K extends Knobs, R> extends Omit<BaseProduct<K, null>, "memory" | "luck">, BlackjackRow<R> {
  readonly kind: "financial";
}

export interface Investment<K extends Knobs, R extends BlackjackRead> extends Financial<K, R> {
  readonly side: "investment";
  /** Returns how many rounds it lasts. It may also draw a `secret`, which nobody sees until the investment matures. */
  readonly onOpen: (principal: number, ctx: BlackjackCtx<K, null, R>) => InvestmentTerms;
  /** Returns the profit, which is negative for a loss. */
  readonly onMature: (position: Maturing, ctx: BlackjackCtx<K, null, R>) => number;
}

export interface Loan<K extends Knobs, R extends BlackjackRead> extends Financial<K, R> {
  readonly side: "loan";
  /** Returns how many rounds it lasts, what is then owed, and what happens if the player cannot pay. */
  readonly onOpen: (principal: number, ctx: BlackjackCtx<K, null, R>) => LoanTerms;
}

export type BlackjackProduct<K extends Knobs = Knobs, M = unknown, R extends BlackjackRead = never> =
  BlackjackItem<K, M, R> | Investment<K, R> | Loan<K, R>;
