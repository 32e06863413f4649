import { sameJson } from "@boxman/engine";
import type { Arm } from "./simulate-runs.ts";

/**
 * Returns the products whose knobs differ between two arms, or undefined if the arms also differ in anything else. A
 * run that is never offered or given one of those products goes the same way under both arms.
 */
export function retunedBetween(one: Arm, other: Arm): string[] | undefined {
  const allButProfile = ({ packs, trust, bot, grant }: Arm): unknown => [
    packs.map(({ hash }) => hash),
    trust,
    bot,
    grant,
  ];
  // A user's bot may remember anything from one stage to the next, and may read any product's card.
  if (typeof one.bot === "object") return undefined;
  if (!sameJson(allButProfile(one), allButProfile(other))) return undefined;
  const products = new Map(one.packs.flatMap((pack) => pack.products.map((def) => [def.id, def])));
  const retuned = new Set<string>();
  for (const key of Object.keys({ ...one.profile, ...other.profile })) {
    if (one.profile[key] === other.profile[key]) continue;
    const dot = key.lastIndexOf(".");
    const def = products.get(key.slice(0, dot));
    if (!def || !Object.hasOwn(def.knobs, key.slice(dot + 1))) return undefined;
    // A modifier's knobs set how often offers carry it and what they then cost, even in a run that never takes one.
    if (def.inShop) return undefined;
    retuned.add(def.id);
  }
  return [...retuned];
}
