import type { BasePermanent, BaseRule, Knobs, ModifierFields, WareInfo } from "@boxman/engine";
import type { Phase } from "../table/state.ts";
import type { BettorActing, BettorSide, NeedsBets, ProductCtx, Read, ShooterSide } from "./chip.ts";
import type { RequirementName } from "./rows.ts";

type NumberHook<K extends Knobs, M, R extends Read, Facts = unknown> = (
  value: number,
  ctx: ProductCtx<K, NoInfer<M>, R> & Facts,
) => number;

/** These hooks change a run's economy. Each takes a whole number and returns one. */
export interface EconomyHooks<K extends Knobs, M, R extends Read> {
  /** Returns what the owner pays in the shop. For a reroll, `ware` is null. It may not draw from `rng`. */
  readonly shopPrice?: NumberHook<
    K,
    M,
    R,
    { readonly buying: "chip" | "item" | "reroll"; readonly ware: WareInfo | null }
  >;
  /** Returns how many chips the shop offers. It may not draw from `rng`. */
  readonly shopSlots?: NumberHook<K, M, R>;
  /** Returns how many permanents the owner can hold. It may not draw from `rng`. */
  readonly loadoutSlots?: NumberHook<K, M, R>;
  /** Returns how many consumables the owner can hold. It may not draw from `rng`. */
  readonly itemSlots?: NumberHook<K, M, R>;
  /** Returns how many times a consumable acts when it is used, from 1 to 4. It may not draw from `rng`. */
  readonly itemUses?: NumberHook<K, M, R, { readonly ware: WareInfo }>;
  /** Returns how likely the shop is to offer a product, in proportion to the others. It may not draw from `rng`. */
  readonly offerWeight?: NumberHook<K, M, R, { readonly ware: WareInfo }>;
  /** Returns what the owner is paid for clearing an ante. */
  readonly blindReward?: NumberHook<K, M, R, { readonly target: number; readonly sevenOutsLeft: number }>;
  /** Returns how many seven-outs an ante allows. It may not draw from `rng`. */
  readonly sevenOuts?: NumberHook<K, M, R>;
  /**
   * This hook is called with 0 when the table is bust. If it returns more, the owner is paid that and the product is
   * used up.
   */
  readonly rescue?: NumberHook<K, M, R, { readonly target: number }>;
}

interface NoSide<K extends Knobs, M, R extends Read> extends BettorActing<K, M, R> {
  readonly side?: undefined;
  readonly onPostRoll?: never;
  readonly onPostResolve?: never;
}

type CrapsHooks<K extends Knobs, M, R extends Read> = { readonly game?: "craps" } & EconomyHooks<K, M, R> &
  (ShooterSide<K, M, R> | BettorSide<K, M, R> | NoSide<K, M, R>);

/**
 * Describes a craps product that is not a chip. If it changes dice or payouts, it takes a side and is checked as a chip
 * is.
 */
export type CrapsProduct<K extends Knobs = Knobs, M = unknown, R extends Read = never> = BasePermanent<K, M> &
  NeedsBets &
  ModifierFields<K> &
  CrapsHooks<K, M, R> & {
    /**
     * A consumable's passive hooks work from when it is used until that round ends. An upgrade takes no slot and is never
     * sold. A booster's `onUse` runs as soon as it is taken. A modifier goes on another product's copy.
     */
    readonly kind: "core" | "permanent" | "consumable" | "upgrade" | "booster" | "modifier";
    /** These list the phases in which it may be bought and used. By default, any phase will do. */
    readonly buyPhases?: readonly Phase[];
    readonly usePhases?: readonly Phase[];
    /** A consumable is refused, and kept, unless all of these are true. */
    readonly requires?: readonly RequirementName[];
  };

/** Describes a boss. One on the bettor's side acts on each bettor separately, and any other acts once for the table. */
export type CrapsRule<K extends Knobs = Knobs, M = unknown, R extends Read = never> = BaseRule<K, M> &
  CrapsHooks<K, M, R>;
