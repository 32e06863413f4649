import type { Command } from "@boxman/craps";
import type { Rarity } from "@boxman/engine";

/**
 * Pays the owner.
 * @example onUse: ({ knobs }) => [gain(knobs.amount)]
 */
export function gain(amount: number): Command {
  return { command: "gain", amount };
}

/**
 * Pays the owner a percentage of this blind's target.
 * @example onUse: ({ knobs }) => [gainShareOfTarget(knobs.share)]
 */
export function gainShareOfTarget(percent: number): Command {
  return { command: "gainShareOfTarget", percent };
}

/**
 * Raises a bet's level for free, even past the ante's cap.
 * @example onUse: ({ knobs }) => [raiseLevel("field", knobs.levels)]
 */
export function raiseLevel(betId: string, levels: number): Command {
  return { command: "raiseLevel", betId, levels };
}

/**
 * Lets this blind take more seven-outs.
 * @example onUse: ({ knobs }) => [addSevenOuts(knobs.extra)]
 */
export function addSevenOuts(count: number): Command {
  return { command: "addSevenOuts", count };
}

/**
 * Fills an open shop's shelves afresh.
 * @example onUse: () => [restockShop()]
 */
export function restockShop(): Command {
  return { command: "restockShop" };
}

/**
 * Lifts the boss's rule for the rest of this blind.
 * @example onUse: () => [dismissBoss()]
 */
export function dismissBoss(): Command {
  return { command: "dismissBoss" };
}

/**
 * Hands back one of the owner's positions and its odds, even a contract bet. Aim it at a `position`.
 * @example onUse: ({ targets }) => targets.map(returnBet)
 */
export function returnBet(betId: string): Command {
  return { command: "returnBet", betId };
}

/**
 * Gives the owner a bettor chip of this rarity that nobody owns, if a slot is free.
 * @example onUse: () => [giveChip("rare")]
 */
export function giveChip(rarity: Rarity): Command {
  return { command: "giveChip", rarity };
}

/**
 * Gives the owner a new copy of one of their chips, if a slot is free. Aim it at a `chip`.
 * @example onUse: ({ targets }) => targets.map(copyChip)
 */
export function copyChip(chip: string): Command {
  return { command: "copyChip", chip };
}

/**
 * Destroys one of the owner's chips for a percentage of what it cost. Aim it at a `chip`.
 * @example onUse: ({ targets, knobs }) => targets.map((chip) => cashChip(chip, knobs.share))
 */
export function cashChip(chip: string, percent: number): Command {
  return { command: "cashChip", chip, percent };
}
