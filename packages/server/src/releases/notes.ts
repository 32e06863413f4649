import { setImmediate } from "node:timers/promises";
import { type Game, type ProductDef, profileKeys, type RuleDef, rowsOf, sameJson } from "@boxman/engine";
import { knobLabel, knobText } from "../console/editing/index.ts";
import { DEFAULT_PROFILE, type Release } from "./release.ts";

/** One thing that a release changes, in words for players. */
export interface NoteItem {
  readonly change: "new" | "changed" | "removed";
  /** Is null for a profile, which all games share. */
  readonly game: string | null;
  readonly what: "product" | "rule" | "mode" | "event" | "feat" | "profile" | "settings";
  readonly name: string;
  /** The text of its card now. */
  readonly text: string | null;
  /** Each is a sentence, such as "Bonus: 50% → 75%". */
  readonly details: readonly string[];
  /** What belongs to an event is not told of until this time, at which the event starts. */
  readonly secretUntil?: number;
}

const MOST_DETAILS = 50;

type Row = ProductDef | RuleDef;

/** Lists what players can notice between two releases. `revised` has the ids of the rows whose code differs. */
export async function describeRelease(
  games: readonly Game[],
  before: Release,
  after: Release,
  revised: ReadonlySet<string>,
): Promise<NoteItem[]> {
  const items = [...changedProfiles(before, after), ...changedModesAndFeats(before, after)];
  const details = await changedValues(games, before, after);
  for (const { id: game } of games) {
    const settings = details.get(game);
    if (settings)
      items.push({ change: "changed", game, what: "settings", name: "Table and run", text: null, details: settings });
    const [was, is] = [await rowsInPlay(before, game), await rowsInPlay(after, game)];
    for (const [id, { row, text }] of new Map([...was, ...is])) {
      const mode = (is.has(id) ? after : before).modes().find((each) => each.id === row.mode);
      const item = {
        game,
        what: "kind" in row ? "product" : "rule",
        name: row.name,
        secretUntil: mode?.event?.startsAt,
      } as const;
      const old = was.get(id);
      if (!is.has(id)) items.push({ ...item, change: "removed", text: null, details: [] });
      else if (!old) items.push({ ...item, change: "new", text, details: mode ? [`Only in ${mode.name}.`] : [] });
      else {
        const lines = [
          ...(old.row.name === row.name ? [] : [`It was called ${old.row.name}.`]),
          ...(details.get(id) ?? []),
        ];
        if (lines.length === 0 && old.text !== text) lines.push(`It read: ${old.text}`);
        if (lines.length === 0 && revised.has(id)) lines.push("The code behind it has been revised.");
        if (lines.length > 0) items.push({ ...item, change: "changed", text, details: lines });
      }
    }
  }
  return items;
}

/** Returns the products and rules that are turned on in some profile, with their text under the default one. */
async function rowsInPlay(release: Release, game: string): Promise<Map<string, { row: Row; text: string }>> {
  await setImmediate();
  const { products, rules } = release.controller(game, DEFAULT_PROFILE).content;
  const profiles = Object.values(release.profiles);
  const rows = [
    ...Array.from(products.values(), ({ def, card }) => ({ row: def, text: card.text })),
    ...Array.from(rules.values(), ({ def, text }) => ({ row: def, text })),
  ];
  const inPlay = rows.filter(({ row }) => profiles.some((profile) => profile[`${row.id}.enabled`] !== false));
  return new Map(inPlay.map((each) => [each.row.id, each]));
}

/** Returns a sentence for each changed number, by the id of its row, or of its game if it is a setting. */
async function changedValues(games: readonly Game[], before: Release, after: Release): Promise<Map<string, string[]>> {
  const keys = profileKeys(games, rowsOf(after.catalog));
  const shared = Object.keys(after.profiles).filter((name) => Object.hasOwn(before.profiles, name));
  const found = new Map<string, { owner: string; line: string; profiles: string[] }>();
  for (const name of shared) {
    await setImmediate();
    for (const [key, { knob, row, game }] of keys) {
      // A key that the earlier release lacks played there as its default.
      const [was, is] = [before.profiles[name]?.[key] ?? knob.default, after.profiles[name]?.[key]];
      if (is === undefined || was === is) continue;
      const line = `${knobLabel(key, knob)}: ${knobText(knob, was)} → ${knobText(knob, is)}`;
      const change = found.get(key + line) ?? { owner: row ?? game, line, profiles: [] };
      found.set(key + line, change);
      change.profiles.push(name);
    }
  }
  const lines = new Map<string, string[]>();
  for (const { owner, line, profiles } of found.values()) {
    const where = profiles.length === shared.length ? "" : ` (${profiles.join(", ")})`;
    const own = lines.get(owner) ?? [];
    lines.set(owner, own);
    if (own.length <= MOST_DETAILS) own.push(own.length < MOST_DETAILS ? line + where : "And more.");
  }
  return lines;
}

function changedProfiles(before: Release, after: Release): NoteItem[] {
  const only = (one: Release, other: Release, change: NoteItem["change"]): NoteItem[] =>
    Object.keys(one.profiles)
      .filter((name) => !Object.hasOwn(other.profiles, name))
      .map((name) => ({ change, game: null, what: "profile", name, text: null, details: [] }));
  return [...only(after, before, "new"), ...only(before, after, "removed")];
}

function changedModesAndFeats(before: Release, after: Release): NoteItem[] {
  const listed = ({ catalog }: Release) => {
    const { modes = [], feats = [] } = rowsOf(catalog);
    const rows = [
      ...modes.map((row) => ({ row, what: row.event ? ("event" as const) : ("mode" as const) })),
      ...feats.map((row) => ({ row, what: "feat" as const })),
    ];
    return new Map(rows.map((each) => [each.row.id, each]));
  };
  const [was, is] = [listed(before), listed(after)];
  return [...new Map([...was, ...is])].flatMap(([id, { row, what }]): NoteItem[] => {
    const item = { game: row.game, what, name: row.name, details: [] };
    if (!is.has(id)) return [{ ...item, change: "removed", text: null }];
    if (sameJson(was.get(id)?.row, row)) return [];
    return [{ ...item, change: was.has(id) ? "changed" : "new", text: row.text }];
  });
}
