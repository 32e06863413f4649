import {
  BoxmanError,
  Build,
  type Content,
  type Draws,
  HookDraws,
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
import type { Crew } from "../round/play-roll.ts";
import type { CrapsSettings } from "../table/rules.ts";
import { bookOf, type CrapsTable } from "../table/rules.ts";

/** The name that the terminal gives its player, so that a seed deals the same chances there as in the lab. */
const PLAYER = "player";

/** One player with some products, at a table outside any run. */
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

/**
 * Seats the player's products as a table would: shooter chips with the shooter, the rest with the bettor.
 * With `draws`, every hook draws from that in place of the table's streams.
 */
export function seatProducts(
  { content, settings, products }: LonePlayer,
  { seed, stream, source, draws }: { seed: string; stream: Stream; source: ReadSource; draws?: Draws },
): Pick<Crew, "bender" | "shooter"> & { readonly chips: SeatChips | null } {
  const seat = (seatId: string, side: "bettor" | "shooter"): SeatChips | null => {
    const held = products.filter(({ def }) => (isChip(def) ? def.side : "bettor") === side);
    const items = (kind: string): Owned[] =>
      held.flatMap(({ id, def }, uid) => (def.kind === kind ? [{ uid, id, paid: 0, memory: def.memory ?? null }] : []));
    if (held.length === 0) return null;
    const loadout = {
      core: items("core")[0] ?? null,
      slots: items("permanent"),
      capacity: settings.slots[side],
      preparations: [],
    };
    const hookDraws = draws && ((): HookDraws => new HookDraws(draws));
    return new SeatChips({ seed, seatId, build: new Build(content, loadout), source, hookDraws });
  };
  const chips = seat(PLAYER, "bettor");
  const shooter = seat(`${PLAYER}:shooter`, "shooter");
  const seats = [shooter, chips].filter((each) => each !== null);
  const bends = products.some(({ def }) => def.side === "shooter");
  return { chips, shooter, bender: bends ? new ShooterFold(seats, new HookDraws(draws ?? stream)) : null };
}
