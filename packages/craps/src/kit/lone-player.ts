import {
  acquire,
  BoxmanError,
  Build,
  type Content,
  type Draws,
  HookDraws,
  holderOf,
  inFoldOrder,
  type Loadout,
  lastHostFor,
  type Played,
  react,
  type Seat,
  type Stream,
  type TunedProduct,
  Turn,
} from "@boxman/engine";
import type { WagerTable } from "@boxman/engine/kit";
import type { RuleBook } from "../bets/rule-book.ts";
import type { ReadSource } from "../chips/reads.ts";
import { SeatChips } from "../chips/seat-chips.ts";
import { ShooterFold } from "../chips/shooter-fold.ts";
import { FAIR_FACES, type Faces } from "../dice/faces.ts";
import type { CrapsController } from "../game.ts";
import type { RollParts } from "../round/play-roll.ts";
import type { CrapsSettings } from "../table/rules.ts";
import { bookOf } from "../table/rules.ts";
import type { TableState } from "../table/state.ts";

export type Side = "bettor" | "shooter";

/** These are the seat ids that the terminal uses, so that a seed gives the same draws there as in the lab. */
export const SEAT_IDS: Readonly<Record<Side, string>> = { bettor: "player", shooter: "player:shooter" };

/** Describes one player with some products, at a table outside any run. */
export interface LonePlayer {
  readonly book: RuleBook;
  readonly settings: CrapsSettings;
  readonly content: Content;
  readonly products: readonly TunedProduct[];
  /** These are the loadouts and the dice once the products have arrived, and have done whatever they do on arriving. */
  readonly loadouts: Loadouts;
  readonly faces: Faces | undefined;
  readonly readsWins: boolean;
}

/** The lab plays rolls without a table, so it cannot carry out the commands that these hooks give in the middle of play. */
const HOOKS_IN_PLAY = ["onRoll", "onSettled", "onRoundStart", "onRoundEnd", "onBet", "tableActions"];

export function lonePlayer(
  controller: Pick<CrapsController, "table" | "open">,
  { rules, products, faces }: WagerTable,
): LonePlayer {
  const { state } = controller.open({ seed: "", rules }, SEAT_IDS.bettor, "free") as Played<TableState>;
  const turn = new Turn(controller.table(faces ? { ...state, faces: checkedFaces(faces) } : state));
  const { content } = turn;
  const owned = products.map(
    (id) => content.products.get(id) ?? refuse("UNKNOWN_PRODUCT", `Craps has no product ${id}.`),
  );
  if (owned.filter(({ def }) => def.kind === "core").length > 1) refuse("TOO_MANY_CORES", "A player has one core.");
  for (const product of owned) {
    const { id, name, kind, hooks } = product.def;
    if (kind === "consumable") refuse("NOT_A_CHIP", `${name} lasts one round. Measure it in whole runs.`);
    if (hooks.some((hook) => HOOKS_IN_PLAY.includes(hook)))
      refuse("NEEDS_RUNS", `${name} gives commands during play. Measure it in whole runs.`);
    const holder = holderOf(turn, turn.seat(SEAT_IDS.bettor), id) as Seat;
    if (kind === "modifier" && !lastHostFor(turn, holder, product))
      refuse("NO_TARGET", `${name} is a modifier, so it is measured only after a chip that it can go on.`);
    acquire(turn, holder.id, product, { how: "granted" });
    react(turn);
    if (turn.state.seats.some(({ questions }) => questions))
      refuse("NEEDS_RUNS", `${name} asks the player a question. Measure it in whole runs.`);
  }
  const loadouts = { bettor: turn.seat(SEAT_IDS.bettor).loadout, shooter: turn.seat(SEAT_IDS.shooter).loadout };
  const held = [loadouts.bettor, loadouts.shooter].flatMap(inFoldOrder).map(({ id }) => content.product(id));
  return {
    book: bookOf(turn),
    settings: turn.rules.settings,
    content,
    products: held,
    loadouts,
    faces: turn.state.faces,
    readsWins: held.some(({ def }) => def.reads.includes("wins")),
  };
}

function checkedFaces(faces: readonly (readonly number[])[]): Faces {
  const [first, second = first] = faces;
  const isDie = (die: readonly number[]): boolean =>
    die.length === 6 && die.every((face) => FAIR_FACES[0].includes(face));
  if (first && second && faces.length <= 2 && faces.every(isDie)) return [first, second];
  return refuse("INVALID_DICE", "A die has six faces, each with a number from 1 to 6.");
}

function refuse(code: string, message: string): never {
  throw new BoxmanError(code, message);
}

/** As at a table, the shooter's loadout holds the shooter chips and the bettor's loadout holds everything else. */
export type Loadouts = Readonly<Record<Side, Loadout>>;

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
