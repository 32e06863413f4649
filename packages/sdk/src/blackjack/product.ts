import type {
  BlackjackMemoryEvent,
  BlackjackReactionEvent,
  BlackjackReads,
  CardValues,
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
  TargetKind,
} from "@boxman/blackjack";
import type {
  BasePermanent,
  BaseProduct,
  BaseRule,
  Command,
  HookContext,
  Knobs,
  KnobValues,
  MemoryRequest,
  ModifierFields,
  Reactions,
  TableAction,
  WareInfo,
} from "@boxman/engine";

export type BlackjackRead = keyof BlackjackReads;

/** Every hook of a blackjack product is given this context. */
export type BlackjackCtx<K extends Knobs, M, R extends BlackjackRead> = HookContext<KnobValues<K>, NoInfer<M>> &
  Pick<BlackjackReads, R>;

type Hook<Value, Context, Facts = unknown> = (value: Value, ctx: Context & Facts) => Value;

/**
 * These hooks are folded through the loadout. They affect only the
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
  /** Returns how likely the shop is to offer a product, in proportion to the others. */
  readonly offerWeight?: Hook<number, Context, { readonly ware: WareInfo }>;
  /** These return how many permanents, and how many consumables, the player can hold, up to 12. */
  readonly loadoutSlots?: Hook<number, Context>;
  readonly itemSlots?: Hook<number, Context>;
  /** Returns how many times a consumable acts when it is used, from 1 to 4. */
  readonly itemUses?: Hook<number, Context, { readonly ware: WareInfo }>;
  /** Returns how many rerolls are free each round, up to 8. */
  readonly freeRerolls?: Hook<number, Context>;
  /** Returns a matured investment's profit, which is negative for a loss. */
  readonly investmentProfit?: Hook<
    number,
    Context,
    { readonly investment: { readonly id: string; readonly principal: number } }
  >;
  /** Returns the plays that are added to the table now. */
  readonly tableActions?: Hook<readonly TableAction[], Context, Situation>;
}

interface BlackjackRow<R> {
  readonly game: "blackjack";
  /** Each name that is listed here adds a value of that name to the hooks' context. */
  readonly reads?: readonly R[];
}

/** Products and house rules have these hooks alike. */
interface Acting<K extends Knobs, M, R extends BlackjackRead>
  extends BlackjackRow<R>,
    BlackjackHooks<BlackjackCtx<K, M, R>>,
    Reactions<BlackjackReactionEvent, BlackjackCtx<K, M, R>> {
  /** At blackjack only a financial product has a side. */
  readonly side?: undefined;
  /** Lists the kinds of target that the player chooses before `onUse` runs. `ctx.targets` holds the answers. */
  readonly targets?: readonly TargetKind[];
  /** Returns the commands to give when a consumable is used, a booster is opened, or another hook gives `activate()`. */
  readonly onUse?: (ctx: BlackjackCtx<K, M, R>) => Command[];
  /** Returns a line to add to the owned card's text, such as "Now ×2.5." It may not draw from `rng`. */
  readonly status?: (ctx: BlackjackCtx<K, M, R>) => string;
  /** Returns the next memory, or `expire()` or `destroy(…)`. To keep the memory, return it. */
  readonly remember?: (
    memory: NoInfer<M>,
    event: BlackjackMemoryEvent,
    ctx: BlackjackCtx<K, M, R>,
  ) => NoInfer<M> | MemoryRequest<NoInfer<M>>;
}

/** Describes a house rule. Its hooks run after those of the player's products. */
export interface BlackjackRule<K extends Knobs = Knobs, M = unknown, R extends BlackjackRead = never>
  extends BaseRule<K, M>,
    Acting<K, M, R> {}

/** Describes any product but a financial one. */
export interface BlackjackItem<K extends Knobs, M, R extends BlackjackRead>
  extends BasePermanent<K, M>,
    ModifierFields<K>,
    Acting<K, M, R> {
  /**
   * A consumable's passive hooks work from its use until the round ends. An upgrade takes no slot and is never sold. A
   * booster's `onUse` runs as soon as it is taken. A modifier goes on another product's copy.
   */
  readonly kind: "core" | "permanent" | "consumable" | "upgrade" | "booster" | "modifier";
  /**
   * Lists the phases in which a consumable may be used. The default is every phase but `busted`. Play waits on a bust
   * only for a consumable that lists `busted`.
   */
  readonly usePhases?: readonly Phase[];
  /** A consumable is refused, and kept, unless all of these are true. */
  readonly requires?: readonly RequirementName[];
}

/** The player chooses how much to invest or borrow, and `price` is the smallest amount allowed. */
interface Financial<K extends Knobs, R>
  extends Omit<BaseProduct<K, null>, "memory" | "luck" | "traits">,
    BlackjackRow<R> {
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
