import {
  BoxmanError,
  Build,
  type Content,
  type Draws,
  HookDraws,
  inFoldOrder,
  type Loadout,
  type Owned,
  type Stream,
  type TunedProduct,
} from "@boxman/engine";
import type { WagerTable } from "@boxman/engine/kit";
import type { RuleBook } from "../bets/rule-book.ts";
import type { ReadSource } from "../chips/reads.ts";
import { isChip } from "../chips/rows.ts";
import { SeatChips } from "../chips/seat-chips.ts";
import { ShooterFold } from "../chips/shooter-fold.ts";
import type { CrapsController } from "../game.ts";
import type { RollParts } from "../round/play-roll.ts";
import type { CrapsSettings } from "../table/rules.ts";
import { bookOf, type CrapsTable } from "../table/rules.ts";

export type Side = "bettor" | "shooter";

/** These are the seat ids that the terminal uses, so that a seed gives the same draws there as in the lab. */
export const SEAT_IDS: Readonly<Record<Side, string>> = { bettor: "player", shooter: "player:shooter" };

/** Describes one player with some products, at a table outside any run. */
export interface LonePlayer {
  readonly book: RuleBook;
  readonly settings: CrapsSettings;
  readonly content: Content;
  readonly products: readonly TunedProduct[];
}

export function lonePlayer(
  controller: Pick<CrapsController, "table" | "initialState">,
  { rules, products }: WagerTable,
): LonePlayer {
  const table: CrapsTable = controller.table(controller.initialState({ seed: "", rules }));
  const { content } = table;
  const owned = products.map(
    (id) => content.products.get(id) ?? refuse("UNKNOWN_PRODUCT", `Craps has no product ${id}.`),
  );
  if (owned.filter(({ def }) => def.kind === "core").length > 1) refuse("TOO_MANY_CORES", "A player has one core.");
  const used = owned.find(({ def }) => def.kind === "consumable");
  if (used) refuse("NOT_A_CHIP", `${used.def.name} lasts one round. Measure it in whole runs.`);
  return { book: bookOf(table), settings: table.rules.settings, content, products: owned };
}

function refuse(code: string, message: string): never {
  throw new BoxmanError(code, message);
}

/** As at a table, the shooter's loadout holds the shooter chips and the bettor's loadout holds everything else. */
export type Loadouts = Readonly<Record<Side, Loadout>>;

export function startingLoadouts({ settings, products }: LonePlayer): Loadouts {
  const loadout = (side: Side): Loadout => {
    const held = products.filter(({ def }) => (isChip(def) ? def.side : "bettor") === side);
    const items = (kind: string): Owned[] =>
      held.flatMap(({ id, def }, uid) => (def.kind === kind ? [{ uid, id, paid: 0, memory: def.memory ?? null }] : []));
    return {
      core: items("core")[0] ?? null,
      slots: items("permanent"),
      capacity: settings.slots[side],
      preparations: [],
    };
  };
  return { bettor: loadout("bettor"), shooter: loadout("shooter") };
}

export interface Seating {
  readonly seed: string;
  readonly stream: Stream;
  readonly source: ReadSource;
  /** Wraps the dice stream or a seat's own stream, so that the caller can watch or replace the hooks' draws. */
  readonly intercept?: (draws: Draws, from: Side | "dice") => Draws;
}

export type Seated = Pick<RollParts, "bender" | "shooter"> & { readonly chips: SeatChips | null };

export function seatProducts({ content, products }: LonePlayer, loadouts: Loadouts, seating: Seating): Seated {
  const { seed, stream, source, intercept = (draws) => draws } = seating;
  const seat = (side: Side): SeatChips | null => {
    const loadout = loadouts[side];
    if (inFoldOrder(loadout).length === 0) return null;
    const hookDraws = (draws: Draws): HookDraws => new HookDraws(intercept(draws, side));
    return new SeatChips({ seed, seatId: SEAT_IDS[side], build: new Build(content, loadout), source, hookDraws });
  };
  const chips = seat("bettor");
  const shooter = seat("shooter");
  const seats = [shooter, chips].filter((each) => each !== null);
  const bends = products.some(({ def }) => def.side === "shooter");
  return { chips, shooter, bender: bends ? new ShooterFold(seats, new HookDraws(intercept(stream, "dice"))) : null };
}

/** Returns a reason if any product reads the bankroll or the wins, which depend on all the earlier rolls. */
export function readsHistory({ products }: LonePlayer): string | undefined {
  for (const { def } of products) {
    const read = def.reads.find((name) => name === "bankroll" || name === "wins");
    if (read) return `${def.name} reads the player's ${read}`;
  }
  return undefined;
}
