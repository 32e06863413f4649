import type {
  BasePermanent,
  Command,
  HookContext,
  ItemsUsed,
  Knobs,
  KnobValues,
  MemoryRequest,
  NeighbourInfo,
  Neighbours,
  ProductKind,
  Reactions,
  TableAction,
} from "@boxman/engine";
import type { BetFamily, BetId } from "../bets/bet-id.ts";
import type { Ending } from "../bets/line-decision.ts";
import type { Faces } from "../dice/faces.ts";
import type { Roll } from "../dice/roll.ts";
import type { TargetKind } from "../run/targets.ts";
import type { Phase } from "../table/state.ts";
import type { CrapsReactionEvent, ShooterReactionEvent } from "./reactions.ts";
import type { SettlementEvent } from "./settlement.ts";
import type { SkillInput, SkillThresholds } from "./skill.ts";

/** A product finds each of these values in its context if its row lists the name under `reads`. */
export interface Readable {
  /** The ante is counted from 1. In free play it is 1. */
  readonly ante: number;
  readonly neighbours: Neighbours;
  /**
   * This is the owner's bankroll. In `onPostResolve`, this roll has not been paid yet. The shooter's side cannot read
   * it.
   */
  readonly bankroll: number;
  /**
   * Counts the wins of each of the owner's bets. In `onPostResolve`, this roll is not counted yet. The shooter's side
   * cannot read it.
   */
  readonly wins: Readonly<Partial<Record<BetId, number>>>;
  /** Holds the owner's stakes that are still on the layout, by bet. The shooter's side cannot read it. */
  readonly layout: Readonly<Partial<Record<BetId, number>>>;
  /** Lists the numbers on the faces of each die, as they have been edited. */
  readonly faces: Faces;
  /** Lists the seat's core, upgrades, permanents and unused consumables. The shooter's side cannot read it. */
  readonly owned: readonly NeighbourInfo[];
  /** Counts the consumables that the owner has used in this run, and names the last. The shooter's side cannot read it. */
  readonly used: ItemsUsed;
  /** Holds the level of each bet that is above level 1. The shooter's side cannot read it. */
  readonly levels: Readonly<Partial<Record<BetId, number>>>;
  /** Describes the current ante. In free play its target is 0. The shooter's side cannot read it. */
  readonly blind: {
    readonly target: number;
    /** This is null if there is no limit. */
    readonly sevenOutsLeft: number | null;
    /** This is the id of the boss in force, if there is one. */
    readonly boss: string | null;
    readonly shopOpen: boolean;
  };
}

export type Read = keyof Readable;
export type ShooterRead = "ante" | "neighbours" | "faces";

/** Every hook of a craps product is given this context. */
export type ProductCtx<K extends Knobs = Knobs, M = unknown, R extends Read = never> = HookContext<KnobValues<K>, M> &
  Pick<Readable, R>;

/** Both `onPostRoll` and `onPostResolve` are given this context. */
export type ChipCtx<K extends Knobs = Knobs, M = unknown, R extends Read = never> = ProductCtx<K, M, R> & {
  /** This is the point that the dice were thrown for, or null on the come-out. */
  readonly point: number | null;
  /** Describes the throw. Only a shooter chip with `skillThresholds` is given it, and a plain roll has none. */
  readonly skillInput?: SkillInput;
};

export type ShooterChipCtx<K extends Knobs = Knobs, M = unknown, R extends Read = never> = ChipCtx<
  K,
  M,
  R & ShooterRead
> & {
  /** This is true if the throw passed every one of this chip's `skillThresholds`. */
  readonly skilled: boolean;
};

export type BettorChipCtx<K extends Knobs = Knobs, M = unknown, R extends Read = never> = ChipCtx<K, M, R> & {
  readonly roll: Roll;
};

/** The `remember` hook is called with these events on both sides. */
export type TableMemoryEvent =
  | { readonly type: "roll"; readonly roll: Roll; readonly point: number | null; readonly ending: Ending | null }
  | { readonly type: "roundEnd"; readonly ending: Ending }
  | { readonly type: "blindStart" | "blindClear"; readonly ante: number }
  | { readonly type: "buy" | "sell"; readonly productId: string; readonly kind: ProductKind };

/**
 * A roll sends `roll`, then `settled` if it decided any of the owner's bets, and then `roundEnd` if it ended the round.
 */
export type MemoryEvent =
  | TableMemoryEvent
  | {
      readonly type: "settled";
      readonly events: readonly SettlementEvent[];
      readonly roll: Roll;
      readonly point: number | null;
    };

export interface NeedsBets {
  /** A run offers the product only at a table that has at least one of these bets. Quick rules have only five bets. */
  readonly needsBets?: readonly (BetId | BetFamily)[];
  /**
   * The felt of few bets shows these to the product's owner, and tips play the first one of a core.
   * @example favours: ["place-6", "place-8"]
   */
  readonly favours?: readonly (BetId | BetFamily)[];
}

/** Chips of both sides have these fields. */
export interface BaseChip<K extends Knobs = Knobs, M = unknown> extends BasePermanent<K, M>, NeedsBets {}

/** Returns the next memory, or `expire()` or `destroy(…)`. To keep the memory, return it. */
export type Remember<Event, K extends Knobs, M, R extends Read> = (
  memory: NoInfer<M>,
  event: Event,
  ctx: ProductCtx<K, NoInfer<M>, R>,
) => NoInfer<M> | MemoryRequest<NoInfer<M>>;

/** The `tableActions` hook finds these fields in its context. */
export interface TableSituation {
  readonly phase: Phase;
  readonly point: number | null;
}

/** A product on any side, or on none, may have these. */
export interface Acting<K extends Knobs, M, R extends Read> {
  /** Lists the kinds of target that the player chooses before `onUse` runs. The answers are in `ctx.targets`. */
  readonly targets?: readonly TargetKind[];
  /** Returns the commands to give when a consumable is used, a booster is opened, or another hook gives `activate()`. */
  readonly onUse?: (ctx: ProductCtx<K, NoInfer<M>, R>) => Command[];
  /** Returns the buttons that products add to the table now. It may not draw from `rng`. */
  readonly tableActions?: (
    actions: readonly TableAction[],
    ctx: ProductCtx<K, NoInfer<M>, R> & TableSituation,
  ) => readonly TableAction[];
  /** Returns a line to add to the owned card's text, such as "Now ×2.5." It may not draw from `rng`. */
  readonly status?: (ctx: ProductCtx<K, NoInfer<M>, R>) => string;
}

/** These are the hooks of a product that may see money, besides its fold. */
export interface BettorActing<K extends Knobs, M, R extends Read>
  extends Acting<K, M, R>,
    Reactions<CrapsReactionEvent, ProductCtx<K, NoInfer<M>, R>> {
  readonly reads?: readonly R[];
  readonly remember?: Remember<MemoryEvent, K, M, R>;
}

/** The shooter's side bends the dice, and can neither see nor touch money. */
export interface ShooterSide<K extends Knobs, M, R extends Read>
  extends Acting<K, M, R & ShooterRead>,
    Reactions<ShooterReactionEvent, ProductCtx<K, NoInfer<M>, R & ShooterRead>> {
  readonly side: "shooter";
  readonly reads?: readonly (R & ShooterRead)[];
  readonly skillThresholds?: SkillThresholds<keyof NoInfer<K> & string>;
  readonly onPostRoll?: (raw: Roll, ctx: ShooterChipCtx<K, NoInfer<M>, R>) => Roll;
  readonly onPostResolve?: never;
  readonly onSettled?: never;
  readonly onBet?: never;
  readonly onAboutToLose?: never;
  readonly remember?: Remember<TableMemoryEvent, K, M, R & ShooterRead>;
}

/** The bettor's side bends its owner's settlements, and can read the dice but not touch them. */
export interface BettorSide<K extends Knobs, M, R extends Read> extends BettorActing<K, M, R> {
  readonly side: "bettor";
  readonly skillThresholds?: never;
  readonly onPostRoll?: never;
  /** This hook is called for each roll that decides any of the owner's bets. */
  readonly onPostResolve?: (events: SettlementEvent[], ctx: BettorChipCtx<K, NoInfer<M>, R>) => SettlementEvent[];
}

export interface ShooterChip<K extends Knobs = Knobs, M = unknown, R extends Read = never>
  extends BaseChip<K, M>,
    ShooterSide<K, M, R> {}

export interface BettorChip<K extends Knobs = Knobs, M = unknown, R extends Read = never>
  extends BaseChip<K, M>,
    BettorSide<K, M, R> {}

/** A chip is a craps permanent that is on exactly one side. */
export type Chip<K extends Knobs = Knobs, M = unknown, R extends Read = never> =
  ShooterChip<K, M, R> | BettorChip<K, M, R>;
