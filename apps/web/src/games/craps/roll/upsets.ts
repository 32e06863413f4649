import { type CrapsEvent, type CrapsView, type Faces, facesText } from "@boxman/craps";
import { countOf } from "@boxman/engine";
import { money } from "#table/pieces/money.ts";
import type { Change } from "#table/play/game-screen.ts";

export interface Banner {
  readonly banner: string;
  readonly detail: string;
  readonly bad?: boolean;
  /** These dice are drawn under the words. */
  readonly faces?: Faces;
}

/** An upset is a change that a command has made to the dice or to the blind. `text` says it in full. */
interface Upset extends Banner {
  readonly text: string;
}

export function upsetsOf({ before, view, events, nameOf }: Change<CrapsView>): Upset[] {
  const upsets: Upset[] = [];
  const add = (banner: string, detail: string, bad = false): void => {
    upsets.push({ banner, detail, bad, text: `${banner}. ${detail}` });
  };
  const facts = events as readonly CrapsEvent[];
  const edit = facts.findLast((event) => event.type === "DICE_CHANGED");
  if (edit) {
    const [name, { faces }] = [nameOf(edit.product), view];
    upsets.push({ banner: "New dice", detail: name, faces, text: `${name} changes the dice to ${facesText(faces)}.` });
  }
  const [was, run] = [before.run, view.run];
  // The start of a blind has its own announcement, with the target and the boss as they end up.
  if (!was || !run || run.ended || facts.some(({ type }) => type === "BLIND_STARTED" || type === "BLIND_CLEARED"))
    return upsets;
  if (run.boss && run.boss.id !== was.boss?.id) add(`Boss: ${run.boss.name}`, run.boss.text, true);
  if (was.boss && !run.boss) add("Boss lifted", `${was.boss.name} is gone.`);
  if (run.target !== was.target)
    add(`Target ${money(run.target, 1e9)}`, `It was ${money(was.target, 1e9)}.`, run.target > was.target);
  const spent = facts.filter((event) => event.type === "ROLLED" && event.ending === "seven_out").length;
  const [had, left] = [Math.max(0, (was.sevenOutsLeft ?? 0) - spent), run.sevenOutsLeft ?? 0];
  if (left !== had)
    add(`${left > had ? "+" : "−"}${countOf(Math.abs(left - had), "seven-out")}`, `You have ${left} left.`, left < had);
  return upsets;
}
