/** Commands and modes pick rows by these fields. An environment rule has only its kind. */
interface RowFields {
  readonly kind: string;
  readonly side?: string | null | undefined;
  readonly rarity?: string | undefined;
  readonly synergyTags?: readonly string[];
}

type WantedFields = Partial<Record<"kind" | "side" | "rarity" | "tag", string | undefined>>;

/** Says whether a row has every field that a filter gives. */
export function hasFields(row: RowFields, { kind, side, rarity, tag }: WantedFields): boolean {
  return (
    (kind ?? row.kind) === row.kind &&
    (side ?? row.side) === row.side &&
    (rarity ?? row.rarity) === row.rarity &&
    (tag === undefined || row.synergyTags?.includes(tag) === true)
  );
}
