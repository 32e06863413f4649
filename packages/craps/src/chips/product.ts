import type { BaseProduct, Knobs } from "@boxman/engine";
import type { Command, TargetKind } from "../run/commands.ts";
import type { Phase } from "../table/state.ts";
import type { BettorSide, MemoryEvent, NeedsBets, ProductCtx, Read, Remember, ShooterSide } from "./chip.ts";
import type { RequirementName } from "./rows.ts";

type NumberHook<K extends Knobs, M, R extends Read, Facts = unknown> = (
  value: number,
  ctx: ProductCtx<K, NoInfer<M>, R> & Facts,
) => number;

/** The hooks of a run's economy. Each takes a whole number and gives one. */
export interface EconomyHooks<K extends Knobs, M, R extends Read> {
  /** What its owner pays in the shop. It may not draw. */
  readonly shopPrice?: NumberHook<K, M, R, { readonly buying: "chip" | "item" | "reroll" }>;
  /** How many chips the shop offers. It may not draw. */
  readonly shopSlots?: NumberHook<K, M, R>;
  /** How many permanents its owner can hold. It may not draw. */
  readonly loadoutSlots?: NumberHook<K, M, R>;
  /** What its owner is paid for clearing a blind. */
  readonly blindReward?: NumberHook<K, M, R, { readonly target: number; readonly sevenOutsLeft: number }>;
  /** The seven-outs that a blind allows. It may not draw. */
  readonly sevenOuts?: NumberHook<K, M, R>;
  /** Asked, with 0, when the table is bust. If it gives more, its owner is paid that and the product is used up. */
  readonly rescue?: NumberHook<K, M, R, { readonly target: number }>;
}

interface NoSide<K extends Knobs, M, R extends Read> {
  readonly side?: undefined;
  readonly reads?: readonly R[];
  readonly onPostRoll?: never;
  readonly onPostResolve?: never;
  readonly remember?: Remember<MemoryEvent, K, M, R>;
}

/** A craps product that is not a chip. One that bends dice or payouts takes a side, and passes the same seams. */
export type CrapsProduct<K extends Knobs = Knobs, M = unknown, R extends Read = never> = BaseProduct<K, M> &
  NeedsBets &
  EconomyHooks<K, M, R> &
  (ShooterSide<K, M, R> | BettorSide<K, M, R> | NoSide<K, M, R>) & {
    readonly game?: "craps";
    /** A consumable's passive hooks work from when it is used until that round ends. */
    readonly kind: "core" | "permanent" | "consumable";
    /** When it may be bought, and used. Any time, by default. */
    readonly buyPhases?: readonly Phase[];
    readonly usePhases?: readonly Phase[];
    /** What a consumable is aimed at. The answers are in `ctx.targets`. */
    readonly targets?: readonly TargetKind[];
    /** A consumable is refused, and kept, unless all of these are true. */
    readonly requires?: readonly RequirementName[];
    /** What a consumable does at once. */
    readonly onUse?: (ctx: ProductCtx<K, NoInfer<M>>) => Command[];
  };
