import { BoxmanError } from "@boxman/engine";
import type { EditableRelease, FieldMap } from "../editable-releases.ts";
import { type FieldValue, fieldAt, fieldPath } from "../editing/index.ts";
import { flatMapInSlices, slices } from "../slices.ts";
import { valueIn } from "./save.ts";

export type Side = "draft" | "live";

/** Says which side of each clash to keep when a draft moves. */
export interface Resolutions {
  /** The side to keep, by the path of the clash. */
  readonly keep: Readonly<Record<string, Side>>;
  /** The side to keep of every clash that `keep` does not name. */
  readonly rest?: Side;
  /** The revision of the draft that these choices were made for. */
  readonly revision?: number;
}

/** A draft's changes, the release that they were made on, and the newer release that they are to be moved onto. */
export interface Move {
  readonly base: EditableRelease;
  readonly fields: FieldMap;
  readonly live: EditableRelease;
}

/** A profile that one side has created or deleted, and that both sides have touched. It is merged as a whole. */
interface WholeProfile {
  /** The paths of all its fields, on any side. */
  readonly paths: readonly string[];
  readonly clashes: boolean;
}

type Write = readonly [path: string, value: FieldValue | undefined];

/** Returns the paths at which the draft and the live release cannot both have their way. */
export async function clashingPaths(move: Move): Promise<string[]> {
  return clashesOf(move, await wholeProfiles(move));
}

/** Returns what must be written to move the draft, as `writeFields` takes it. Throws if a clash has no resolution. */
export async function movedFields(move: Move, { keep, rest }: Resolutions): Promise<Iterable<Write>> {
  const { base, fields, live } = move;
  const whole = await wholeProfiles(move);
  const clashes = new Set(await clashesOf(move, whole));
  const unresolved = rest ? [] : [...clashes].filter((path) => !keep[path]);
  if (unresolved.length > 0) {
    const named = unresolved.slice(0, 5).join(", ");
    throw new BoxmanError("FIELD_CONFLICT", `The live release changed ${named} too. Choose which to keep.`);
  }
  const keeps = (path: string, side: Side): boolean => clashes.has(path) && (keep[path] ?? rest) === side;
  const writes = await flatMapInSlices(fields, ([path, value]): Write[] => {
    if (whole.has(profilePathOf(path))) return [];
    return keeps(path, "live") || value === (live.fields.get(path) ?? null) ? [[path, undefined]] : [];
  });
  const ofWhole = await flatMapInSlices(
    whole,
    ([profile, { paths }]) =>
      paths.flatMap((path): Write[] => {
        const own = valueIn({ fields, base: base.fields }, path);
        if (keeps(profile, "draft") && own !== (live.fields.get(path) ?? null)) return [[path, own]];
        return fields.has(path) ? [[path, undefined]] : [];
      }),
    1,
  );
  return writes.concat(ofWhole);
}

async function clashesOf({ base, fields, live }: Move, whole: ReadonlyMap<string, WholeProfile>): Promise<string[]> {
  const ofFields = await flatMapInSlices(fields, ([path, value]) => {
    const theirs = live.fields.get(path) ?? null;
    if (theirs === value || whole.has(profilePathOf(path))) return [];
    const field = fieldAt(path);
    const knobIsGone = field?.kind === "value" && base.keys.has(field.key) && !live.keys.has(field.key);
    return knobIsGone || theirs !== (base.fields.get(path) ?? null) ? path : [];
  });
  return [...whole].flatMap(([path, { clashes }]) => (clashes ? path : [])).concat(ofFields);
}

/** Returns the profiles that must be merged as a whole, by the paths of their own fields. */
async function wholeProfiles({ base, fields, live }: Move): Promise<Map<string, WholeProfile>> {
  type Read = (path: string) => FieldValue;
  const inBase: Read = (path) => base.fields.get(path) ?? null;
  const inLive: Read = (path) => live.fields.get(path) ?? null;
  const inDraft: Read = (path) => valueIn({ fields, base: base.fields }, path);
  const pathsOf = new Map<string, Set<string>>();
  for (const side of [fields, base.fields, live.fields]) {
    for await (const slice of slices(side.keys())) {
      for (const path of slice) {
        const profile = profilePathOf(path);
        if (inBase(profile) === inLive(profile) && inBase(profile) === inDraft(profile)) continue;
        pathsOf.set(profile, (pathsOf.get(profile) ?? new Set([profile])).add(path));
      }
    }
  }
  const whole = await flatMapInSlices(
    pathsOf,
    ([profile, set]): [string, WholeProfile][] => {
      const paths = [...set];
      // Two sides that both lack the profile agree, whatever values it has left behind.
      const same = (a: Read, b: Read): boolean => (!a(profile) && !b(profile)) || paths.every((at) => a(at) === b(at));
      if (same(inBase, inLive)) return [];
      return [[profile, { paths, clashes: !same(inDraft, inBase) && !same(inDraft, inLive) }]];
    },
    10,
  );
  return new Map(whole);
}

/** Returns the path of the profile that a field belongs to, or an empty string for a file or a pack. */
function profilePathOf(path: string): string {
  const field = fieldAt(path);
  return field && "profile" in field ? fieldPath.profile(field.profile) : "";
}
