import type { CrapsCommand, Faces } from "@boxman/craps";
import type { Command, Rarity } from "@boxman/engine";
import { ask } from "../commands.ts";

const craps = (command: CrapsCommand): Command => command;

/**
 * Raises a bet's level for free, even past the ante's cap. A negative number lowers it, but not below 1.
 * @example onUse: ({ knobs }) => [raiseLevel("field", knobs.levels)]
 */
export function raiseLevel(betId: string, levels: number): Command {
  return craps({ command: "raiseLevel", betId, levels });
}

/**
 * Lets this blind take more seven-outs, or with a negative number fewer. It always leaves one.
 * @example onUse: ({ knobs }) => [addSevenOuts(knobs.extra)]
 */
export function addSevenOuts(count: number): Command {
  return craps({ command: "addSevenOuts", count });
}

/**
 * Deals a boss for this blind or the next, in place of any that it has. Without an id, the director picks another one.
 * @example onUse: () => [dealBoss("next")]
 */
export function dealBoss(when: "now" | "next", boss?: string): Command {
  return craps({ command: "dealBoss", when, ...(boss !== undefined && { boss }) });
}

/**
 * Changes one face of one die for the rest of the run. `face` is a `face` target, or a die and a place such as `"2-1"`.
 * Only the shooter's side can.
 * @example onUse: ({ targets }) => [setFace(targets[0], 6)]
 */
export function setFace(face: string | undefined, number: number | string | undefined): Command {
  return craps({ command: "setFace", face: face ?? "", number: Number(number) });
}

/**
 * Asks the player which number on the first die to change, and changes one face that shows it. A number is left out if
 * `change` keeps it, or takes it outside 1 to 6. While the second die is fair, a 7 stays one roll in six.
 * With `price`, the player may skip the question, and those commands are carried out only if they answer it.
 * @example onUse: ({ faces }) => editFirstDie(faces, (number) => number + 1)
 */
export function editFirstDie([die]: Faces, change: (number: number) => number, price?: readonly Command[]): Command[] {
  const answers = [6, 5, 4, 3, 2, 1].flatMap((number) => {
    const into = change(number);
    if (!die.includes(number) || into === number || into < 1 || into > 6) return [];
    const edit = setFace(`1-${die.indexOf(number) + 1}`, into);
    return { label: `Turn a ${number} into a ${into}`, commands: [edit, ...(price ?? [])] };
  });
  const optional = price !== undefined;
  return answers.length > 0 ? [ask(`the first die shows ${die.join(" ")}.`, answers, { optional })] : [];
}

/**
 * Lifts the boss's rule for the rest of this blind.
 * @example onUse: () => [dismissBoss()]
 */
export function dismissBoss(): Command {
  return craps({ command: "dismissBoss" });
}

/**
 * Hands back one of the owner's positions and its odds, even a contract bet. Aim it at a `position`.
 * @example onUse: ({ targets }) => targets.map(returnBet)
 */
export function returnBet(betId: string): Command {
  return craps({ command: "returnBet", betId });
}

/**
 * Gives the owner a bettor chip of this rarity that nobody owns, if a slot is free.
 * @example onUse: () => [giveChip("rare")]
 */
export function giveChip(rarity: Rarity): Command {
  return craps({ command: "giveChip", rarity });
}

/**
 * Gives the owner a new copy of one of their chips, if a slot is free. Aim it at a `chip`.
 * @example onUse: ({ targets }) => targets.map(copyChip)
 */
export function copyChip(chip: string): Command {
  return craps({ command: "copyChip", chip });
}

/**
 * Destroys one of the owner's chips for a percentage of what it cost. Aim it at a `chip`.
 * @example onUse: ({ targets, knobs }) => targets.map((chip) => cashChip(chip, knobs.share))
 */
export function cashChip(chip: string, percent: number): Command {
  return craps({ command: "cashChip", chip, percent });
}
