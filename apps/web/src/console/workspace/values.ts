import type { Card, ProductDef, Profile, RuleDef } from "@boxman/engine";
import { cardText, enabledKnob, valuesAlong } from "@boxman/engine";
import {
  type Fields,
  fieldAt,
  fieldPath,
  isConsolePack,
  lineageIn,
  profileIn,
  settingIn,
  valueFields,
  valueIn,
} from "@boxman/server/editing";
import type { Workspace } from "./workspace.ts";

export type Row = ProductDef | RuleDef;

export function isProduct(row: Row): row is ProductDef {
  return "kind" in row;
}

/** Returns the fields that turn a product or a rule on or off in some profiles. */
export function enablingFields(fields: Fields, profiles: readonly string[], row: Row, value: boolean): Fields {
  const knob = enabledKnob(row);
  return valueFields(
    fields,
    profiles.map((profile) => ({ profile, key: `${row.id}.enabled`, knob, value })),
  );
}

/** Returns the values that a profile sets or inherits, leaving out keys that are not in the catalog. */
export function profileOf({ fields, catalog }: Workspace, profile: string): Profile {
  const values = valuesAlong(lineageIn(fields, profile).map((name) => profileIn(fields, name)));
  return Object.fromEntries(Object.entries(values).filter(([key]) => catalog.keys.has(key)));
}

export function isEnabled(fields: Fields, profile: string, row: Row): boolean {
  return valueIn(fields, profile, `${row.id}.enabled`, enabledKnob(row)) !== false;
}

export function textOf(row: Row, fields: Fields, profile: string): string {
  const knobs = Object.entries(row.knobs).map(([name, knob]) => [
    name,
    Number(valueIn(fields, profile, `${row.id}.${name}`, knob)),
  ]);
  return cardText(row, Object.fromEntries(knobs));
}

export function rarityOf({ id, rarity }: ProductDef, fields: Fields, profile: string): Card["rarity"] {
  return (settingIn(fields, profile, `${id}.rarity`) as Card["rarity"] | undefined) ?? rarity;
}

export function cardOf(row: ProductDef, fields: Fields, profile: string): Card {
  const { id, name, kind, side = null, icon = null, art = null, synergyTags } = row;
  return {
    id,
    name,
    kind,
    side,
    icon,
    art,
    synergyTags,
    rarity: rarityOf(row, fields, profile),
    text: textOf(row, fields, profile),
  };
}

/** Splits an id such as `pack/name`, or an address such as `pack/chips/name.ts`, into the pack and the rest. */
export function splitPack(id: string): [pack: string, rest: string] {
  const slash = id.indexOf("/");
  return [id.slice(0, slash), id.slice(slash + 1)];
}

/** Returns the ids of the products and rules whose numbers, file or pack the draft changes. */
export function changedRows({ draft, catalog }: Workspace): Set<string> {
  const paths = new Set(Object.keys(draft?.fields ?? {}));
  const retuned = [...paths]
    .map(fieldAt)
    .flatMap((field) => (field?.kind === "value" && catalog.keys.get(field.key)?.row) || []);
  const rewritten = [...catalog.rows.keys()].filter((id) => {
    const [pack] = splitPack(id);
    return paths.has(fieldPath.pack(pack)) || paths.has(fieldPath.file(pack, catalog.files[id] ?? ""));
  });
  return new Set([...retuned, ...rewritten]);
}

/** Puts the rows of the console packs first, since those are the ones that can be edited. */
export function ownFirst<T extends { readonly id: string }>(rows: readonly T[]): T[] {
  const isOwn = ({ id }: T): number => Number(isConsolePack(splitPack(id)[0]));
  return rows.toSorted((a, b) => isOwn(b) - isOwn(a));
}
