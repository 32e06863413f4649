import type { CatalogRows } from "../catalog/catalog.ts";
import type { ProductDef } from "../catalog/product.ts";
import { checkedLineage } from "../profile/inheritance.ts";
import type { Profile } from "../profile/profile.ts";
import { BoxmanError } from "../refusal.ts";
import { didYouMean } from "../suggest.ts";
import { type EventDates, eventDates } from "./event-dates.ts";
import { isModeId, MODE_KEY, type ModeId } from "./mode-id.ts";
import type { ModeDef } from "./mode-schema.ts";

/** A screen shows this much of a mode. */
export interface ModeCard {
  readonly id: ModeId;
  readonly game: string;
  readonly name: string;
  readonly text: string;
  readonly icon: string | null;
  readonly art: string | null;
  readonly group: string | null;
}

/** Adds to a mode's card what follows from the modes that it extends. */
export interface ModeInfo extends ModeCard {
  /** This is the profile that the mode is made from. */
  readonly profile: string;
  /** A player starts with these products, in this order. */
  readonly start: readonly { readonly id: string; readonly name: string }[];
  /** A mode that extends an event has the event's content, so it has its dates too, unless it gives its own. */
  readonly event: EventDates | null;
  /** Lists its profile, the modes that it extends, the furthest first, and then itself. */
  readonly lineage: readonly string[];
  /** A stake's number is one more than that of the stake below it. What the lowest extends counts as 1. */
  readonly stake: number | null;
}

/** A server resolves a mode on the thread that runs its tables, so the work must be bounded. */
const LONGEST_CHAIN = 16;

type Modes = Pick<CatalogRows, "modes">;

/** Returns one of a game's modes, or throws an error that says which there are. */
export function findMode({ modes = [] }: Modes, game: string, id: string): ModeDef {
  const found = modes.find((mode) => mode.id === id);
  if (found?.game === game) return found;
  if (found) throw new BoxmanError("UNKNOWN_MODE", `${id} is a mode of ${found.game}, not of ${game}.`);
  const ids = modes.flatMap((mode) => (mode.game === game ? mode.id : []));
  throw new BoxmanError("UNKNOWN_MODE", `There is no mode ${JSON.stringify(id)}.${didYouMean(id, ids)}`);
}

/** Returns the mode that has a name. The name may leave out its pack if it is in `pack`, or in only one pack. */
export function modeNamed({ modes = [] }: Modes, name: string, pack?: string): ModeDef {
  const exact = modes.find(({ id }) => id === name || id === `${pack}/${name}`);
  const [only, ...others] = exact ? [exact] : modes.filter(({ id }) => id.endsWith(`/${name}`));
  if (only && others.length === 0) return only;
  const listed = (only ? [only, ...others] : modes).map(({ id }) => id);
  if (only) throw new BoxmanError("AMBIGUOUS_ID", `"${name}" could be ${listed.join(" or ")}.`);
  throw new BoxmanError("UNKNOWN_MODE", `There is no mode "${name}". Use ${["free", "run", ...listed].join(", ")}.`);
}

/** Returns the modes that a mode extends, the furthest first, and then the mode itself. */
export function modeChain(rows: Modes, game: string, id: string): ModeDef[] {
  const parentOf = (each: string): string | undefined => {
    const parent = findMode(rows, game, each).extends;
    return isModeId(parent) ? parent : undefined;
  };
  const ids = checkedLineage(id, parentOf);
  if (ids.length > LONGEST_CHAIN) {
    throw new BoxmanError(
      "INVALID_MODE",
      `extends: ${LONGEST_CHAIN} modes at most may pile up, and here ${ids.length} do.`,
    );
  }
  return ids.map((each) => findMode(rows, game, each)).toReversed();
}

export function modeCard({ id, game, name, text, icon, art, group }: ModeDef): ModeCard {
  return { id: id as ModeId, game, name, text, icon: icon ?? null, art: art ?? null, group: group ?? null };
}

export function modeInfo(rows: CatalogRows, game: string, id: string): ModeInfo {
  const chain = modeChain(rows, game, id);
  const named = chain
    .flatMap(({ start }) => start)
    .flatMap((each) => rows.products.find((def) => def.id === each) ?? []);
  // A player has one core, so a mode's core replaces that of a mode which it extends.
  const lastCore = named.findLastIndex(({ kind }) => kind === "core");
  const start = named.filter(({ kind }, at) => kind !== "core" || at === lastCore);
  const own = chain.at(-1) as ModeDef;
  const profile = (chain[0] as ModeDef).extends;
  const dates = chain.findLast(({ event }) => event)?.event;
  return {
    ...modeCard(own),
    profile,
    start: start.map((def) => ({ id: def.id, name: def.name })),
    event: dates ? eventDates(dates) : null,
    lineage: [profile, ...chain.map((each) => each.id)],
    stake: own.stake ? chain.length - chain.findLastIndex(({ stake }) => !stake) : null,
  };
}

/** Says whether a table with this profile may offer or deal a row. A row that names a mode is only in that mode. */
export function isInPool(
  { id, mode, enabled }: Pick<ProductDef, "id" | "mode" | "enabled">,
  profile: Profile,
): boolean {
  // A mode's profile turns off the rows of other modes, so only a profile that is no mode's needs this test.
  return (profile[`${id}.enabled`] ?? enabled) !== false && (mode === undefined || MODE_KEY in profile);
}
