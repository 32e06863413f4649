import type { CatalogRows } from "../catalog/catalog.ts";
import type { GameInfo } from "../catalog/game-info.ts";
import { hundredths, type KnobValue } from "../catalog/knobs.ts";
import type { ProductDef } from "../catalog/product.ts";
import { hasFields } from "../catalog/row-fields.ts";
import type { RuleDef } from "../catalog/row-schemas.ts";
import { inheritedProfile } from "../profile/inheritance.ts";
import { type ProfileKeys, profileKeys, profileProblems } from "../profile/keys.ts";
import type { Profile, Profiles } from "../profile/profile.ts";
import { BoxmanError } from "../refusal.ts";
import { didYouMean } from "../suggest.ts";
import { modeChain, modeInfo } from "./mode.ts";
import { MODE_KEY } from "./mode-id.ts";
import type { ModeDef, RowFilter } from "./mode-schema.ts";

type Row = ProductDef | RuleDef;
type Selector = string | RowFilter;

function kindOf(row: Row): string {
  return "kind" in row ? row.kind : "rule";
}

function isSelected(row: Row, filter: RowFilter, profile: Profile): boolean {
  if (filter.pack !== undefined && !row.id.startsWith(`${filter.pack}/`)) return false;
  if (!("kind" in row)) return hasFields({ kind: "rule" }, filter);
  const { kind, side, synergyTags } = row;
  return hasFields({ kind, side, synergyTags, rarity: String(profile[`${row.id}.rarity`] ?? row.rarity) }, filter);
}

function invalid(field: string, message: string): BoxmanError {
  return new BoxmanError("INVALID_MODE", `${field}: ${message}`);
}

/** Turns one game's modes into profiles, and finds what is wrong with them. */
export class ModeProfiles {
  private readonly game: GameInfo;
  private readonly catalog: CatalogRows;
  private readonly rows: ReadonlyMap<string, Row>;
  private readonly keys: ProfileKeys;

  constructor(game: GameInfo, catalog: CatalogRows) {
    const own = <T extends Row>(rows: readonly T[]): T[] => rows.filter((row) => row.game === game.id);
    const [products, rules] = [own(catalog.products), own(catalog.rules)];
    this.game = game;
    this.catalog = catalog;
    this.rows = new Map([...products, ...rules].map((row) => [row.id, row]));
    this.keys = profileKeys([game], { products, rules });
  }

  /** Returns a mode's profile, made from the one of `profiles` that it extends. Throws if the mode cannot be played. */
  resolve(id: string, profiles: Profiles): Profile {
    return this.over(id, inheritedProfile(profiles, modeInfo(this.catalog, this.game.id, id).profile));
  }

  /** Returns a mode's profile, made from `base` whichever profile it extends. Throws if the mode cannot be played. */
  over(id: string, base: Profile): Profile {
    const chain = modeChain(this.catalog, this.game.id, id);
    const values = Object.fromEntries(Object.entries(base).filter(([key]) => this.keys.has(key)));
    for (const [at, mode] of chain.entries()) {
      const owners = chain.slice(0, at + 1).map((each) => each.id);
      this.assertNames(mode, owners);
      this.apply(mode, values);
    }
    for (const row of this.rows.values()) {
      if (row.mode && !chain.some((mode) => mode.id === row.mode)) values[`${row.id}.enabled`] = false;
    }
    const problems = profileProblems([this.game], this.keys, values);
    if (problems.length > 0) throw invalid("changes", problems.map(({ message }) => message).join(" "));
    return { ...values, [MODE_KEY]: id };
  }

  /** Says why a mode cannot be played, if it cannot. */
  problem(id: string, profiles: Profiles): ModeProblem | undefined {
    try {
      this.resolve(id, profiles);
      return undefined;
    } catch (error) {
      if (error instanceof BoxmanError) return { mode: id, code: error.code, message: error.message };
      throw error;
    }
  }

  /** Throws if a filter of a mode's pool matches nothing. Such a mode can be played, but its author has made a slip. */
  assertFiltersMatch({ pool }: ModeDef, profile: Profile): void {
    for (const [field, selectors] of Object.entries(pool)) {
      const idle = selectors.find((each) => this.select([each], profile).length === 0);
      if (idle) throw invalid(`pool.${field}`, `nothing matches ${JSON.stringify(idle)}.`);
    }
  }

  private select(selectors: readonly Selector[], profile: Profile): Row[] {
    const ids = new Set(selectors);
    const filters = selectors.filter((each) => typeof each !== "string");
    return [...this.rows.values()].filter(
      (row) => ids.has(row.id) || filters.some((each) => isSelected(row, each, profile)),
    );
  }

  /**
   * Changes a number relative to what the mode inherits, and keeps it in its range, so that no retuning of the profile can
   * put it out of range. A value of 0 usually means none or no limit, so 0 is left alone, and no other value becomes 0.
   */
  private move(field: string, key: string, values: Record<string, KnobValue>, change: (value: number) => number): void {
    const knob = this.keys.get(key)?.knob;
    if (!knob) throw invalid(field, `There is no key "${key}".${didYouMean(key, this.keys.keys())}`);
    if (knob.unit === "flag" || knob.unit === "option") throw invalid(field, `${key} is not a number.`);
    const inherited = values[key] ?? knob.default;
    if (typeof inherited !== "number" || inherited === 0) return;
    const [moved, least] =
      knob.unit === "times" ? [hundredths(change(inherited)) / 100, 0.01] : [Math.round(change(inherited)), 1];
    values[key] = Math.min(knob.max, Math.max(knob.min, inherited > 0 ? least : knob.min, moved));
  }

  private apply({ id, changes, scale = {}, shift = {}, pool }: ModeDef, values: Record<string, KnobValue>): void {
    Object.assign(values, changes);
    for (const [key, percent] of Object.entries(scale)) this.move("scale", key, values, (now) => (now * percent) / 100);
    for (const [key, more] of Object.entries(shift)) this.move("shift", key, values, (now) => now + more);
    const kept = new Set(this.select(pool.only, values));
    const narrowed = new Set(Array.from(kept, kindOf));
    for (const row of this.rows.values()) {
      if (narrowed.has(kindOf(row)) && !kept.has(row) && row.mode !== id) values[`${row.id}.enabled`] = false;
    }
    for (const row of this.select(pool.remove, values)) values[`${row.id}.enabled`] = false;
    for (const row of this.select(pool.add, values)) values[`${row.id}.enabled`] = true;
  }

  /** Throws unless a mode may use every row that it names. It may use the own rows of the modes in `owners`. */
  private assertNames({ start, pool, changes }: ModeDef, owners: readonly string[]): void {
    const named = (field: string, id: string): Row => {
      const row = this.rows.get(id);
      if (!row) throw invalid(field, `${this.game.name} has no product or rule "${id}".${this.hint(id)}`);
      if (row.mode && !owners.includes(row.mode)) throw invalid(field, `${id} belongs to the mode ${row.mode}.`);
      return row;
    };
    for (const [field, selectors] of Object.entries(pool)) {
      for (const each of selectors) if (typeof each === "string") named(`pool.${field}`, each);
    }
    for (const [key, value] of Object.entries(changes)) {
      const [head = "", knob] = key.split(".");
      if (head !== this.game.id && knob !== undefined) named("changes", head);
      // Stop at the first wrong key, because suggesting the nearest one is slow.
      const [problem] = profileProblems([], this.keys, { [key]: value });
      if (problem) throw invalid("changes", problem.message);
    }
    const kinds = start.map((id) => kindOf(named("start", id)));
    const unfit = kinds.findIndex((kind) => kind === "rule" || kind === "financial");
    if (unfit >= 0) throw invalid("start", `${start[unfit]} is not something that a player can be given.`);
    if (kinds.indexOf("core") !== kinds.lastIndexOf("core")) throw invalid("start", "a player has only one core.");
  }

  private hint(id: string): string {
    const sameName = [...this.rows.keys()].find((each) => each.endsWith(id.slice(id.indexOf("/"))));
    return sameName ? ` Did you mean "${sameName}"?` : didYouMean(id, this.rows.keys());
  }
}

export interface ModeProblem {
  readonly mode: string;
  readonly code: string;
  readonly message: string;
}

/** Says why each mode that cannot be played with these rows and profiles cannot be. */
export function modeProblems(games: readonly GameInfo[], rows: CatalogRows, profiles: Profiles): ModeProblem[] {
  return games.flatMap((game) => {
    const resolver = new ModeProfiles(game, rows);
    return (rows.modes ?? []).flatMap((mode) => (mode.game === game.id && resolver.problem(mode.id, profiles)) || []);
  });
}
