import type { CatalogRows } from "../catalog/catalog.ts";
import { didYouMean } from "../suggest.ts";
import type { FeatDef } from "./feat-schema.ts";

export interface FeatProblem {
  readonly feat: string;
  /** This starts with the name of the field that is wrong. */
  readonly message: string;
}

/** Finds the feats that name something which these rows lack, and those that nobody could ever do. */
export function featProblems({ products, modes = [], feats = [] }: CatalogRows): FeatProblem[] {
  const rows = new Map([...products, ...modes].map((row) => [row.id, row]));
  const unreachable = unreachableFeats(feats);
  const problemOf = (feat: FeatDef): string | undefined => {
    const lacks = (field: string, what: string, ids: readonly string[], given: readonly (string | undefined)[]) => {
      const id = given.find((each) => each && !ids.includes(each));
      return id && `${field}: there is no ${what} "${id}".${didYouMean(id, ids)}`;
    };
    const idsOf = (list: readonly { id: string; game: string }[]): string[] =>
      list.flatMap(({ id, game }) => (game === feat.game ? id : []));
    const strays = feat.unlocks.filter((id) => rows.get(id)?.game !== feat.game);
    const event = modes.find(({ id, event }) => event && feat.unlocks.includes(id));
    return (
      lacks("core", "core", idsOf(products.filter(({ kind }) => kind === "core")), [feat.core]) ??
      lacks("mode", "mode", idsOf(modes), [feat.mode]) ??
      lacks("unlocks", "product or mode", idsOf([...products, ...modes]), strays) ??
      (event && `unlocks: ${event.id} is an event, which is open to everyone.`) ??
      (unreachable.includes(feat) ? "unlocks: its core or its mode stays locked until it is done." : undefined)
    );
  };
  return feats.flatMap((feat) => {
    const message = problemOf(feat);
    return message ? { feat: feat.id, message } : [];
  });
}

/** Strikes out each feat that needs nothing which the others lock, until none is left to strike out. */
function unreachableFeats(feats: readonly FeatDef[]): readonly FeatDef[] {
  for (let left = feats; ; ) {
    const locked = new Set(left.flatMap(({ unlocks }) => unlocks));
    const waiting = left.filter(({ core = "", mode = "" }) => locked.has(core) || locked.has(mode));
    if (waiting.length === left.length) return left;
    left = waiting;
  }
}
