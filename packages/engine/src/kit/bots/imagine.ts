import { sourcesOf } from "../../effects/copies.ts";
import { ProductFault } from "../../effects/fault.ts";
import { copyOf, isRecord, type Json, type JsonObject } from "../../json.ts";
import {
  type CopyChange,
  inFoldOrder,
  type Loadout,
  mapCopies,
  mapLoadout,
  type Owned,
} from "../../ownership/owned.ts";
import type { Content, TunedProduct } from "../../profile/content.ts";
import { raise } from "../../reactions/raise.ts";
import type { GameController } from "../../table/controller.ts";
import type { EngineEvent, GameEvent } from "../../table/events.ts";
import type { PublicState, Seat, TableCore } from "../../table/state.ts";
import { Turn } from "../../table/turn.ts";

// A bot learns what an action would do by playing it at an imagined table. That table is built from the public state
// and a seed of the bot's own, so nothing that happens there can tell the bot what the real dice or cards will do.

/** A bot draws from only this many seeds, because making a seed's streams costs more than playing on them. */
export const IMAGINED_SEEDS = 64;
/** A product that is tried alone has this many slots, since few are empty for long in a run. */
export const SOLO_SLOTS = 1;
const MOST_REMEMBERED = 3000;

export function imaginedSeed(index: number): string {
  return `imagined/${index % IMAGINED_SEEDS}`;
}

/** Fills the parts of a memory that a card does not show with those that a new copy starts with. */
function guessMemory(shown: Json, fresh: Json): Json {
  if (shown === null) return fresh;
  if (!isRecord(shown) || !isRecord(fresh)) return shown;
  if (Array.isArray(shown)) return shown.map((part, at) => guessMemory(part, (fresh as JsonObject)[at] ?? null));
  const guessed = Object.entries(fresh).map(([key, part]) => [
    key,
    guessMemory((shown as JsonObject)[key] ?? null, part),
  ]);
  return { ...shown, ...Object.fromEntries(guessed) };
}

/** Completes a public state with the secrets of an empty table on another seed. A game then imagines any of its own. */
export function imagineCore<S extends TableCore, R>(
  controller: GameController<S, R>,
  known: PublicState,
  seed: string,
): S {
  const { content } = controller;
  const guess = (item: Owned): Owned => {
    const { memory } = content.product(item.id);
    return memory === null ? item : copyOf(item, { memory: guessMemory(item.memory, memory) });
  };
  const seats = known.seats.map((seat) => withCopies(seat, guess));
  return Object.assign(controller.initialState({ seed, rules: known.ruleSet }), known, { seats, rig: null });
}

function withCopies<T extends Seat>(seat: T, change: CopyChange): T {
  const { items, capacity } = seat.holdings;
  const holdings = { items: mapCopies(items, change), capacity };
  return copyOf<Seat>(seat, { loadout: mapLoadout(seat.loadout, change), holdings }) as T;
}

/** Begins a turn at an imagined table, for a bot that calls a game's rules directly. */
export function quietTurn<S extends TableCore, R>(controller: GameController<S, R>, state: S): Turn<S, R> {
  return new Turn(Object.assign(controller.table(state), { quiet: true }));
}

/** Returns what is known under a key, finding it first if need be. A full map is emptied, so that it stays small. */
export function remembered<Key, T>(known: Map<Key, T>, key: Key, find: () => T): T {
  let found = known.get(key);
  if (found === undefined) {
    found = find();
    if (known.size >= MOST_REMEMBERED) known.clear();
    known.set(key, found);
  }
  return found;
}

/** Lists some copies as the engine folds them: without the silent ones, and each copier followed by what it copies. */
export function inEffect(content: Content, items: readonly Owned[], muted: readonly number[] = []): readonly Owned[] {
  const copies = ({ def }: TunedProduct): unknown => def.copies ?? def.repeats;
  if (muted.length === 0 && !items.some(({ id }) => copies(content.product(id)))) return items;
  const members = items.map((item) => ({ item, product: content.product(item.id), muted: muted.includes(item.uid) }));
  const slots = members.filter(({ product }) => product.def.kind === "permanent");
  return members.flatMap((member) => sourcesOf(slots, member).map(({ item }) => item));
}

/** Lists the copies of a loadout that outlast the round and the rules in force. */
export function lastingCopies(loadout: Loadout): Owned[] {
  const isPlain = loadout.preparations.length === 0 && !loadout.rules?.length;
  return inFoldOrder(isPlain ? loadout : copyOf(loadout, { preparations: [], rules: [] }));
}

/** Tells a seat's products of a visit to the shop, in which a product is bought and sold and a consumable is used. */
export function imagineShopping(turn: Turn, seatId: string, productId: string | undefined): void {
  raise(turn, seatId, { type: "reroll" });
  if (productId === undefined) return;
  for (const type of ["buy", "sell"]) turn.remember(seatId, { type, productId, kind: "permanent" });
  raise(turn, seatId, { type: "remove", productId, kind: "consumable", how: "used" });
}

/** Lists the products and modifiers that some events brought to a table. */
export function gainedIn(events: readonly GameEvent[]): string[] {
  const gained: string[] = [];
  for (const event of events as readonly EngineEvent[]) {
    if (event.type === "GAINED") gained.push(event.product);
    else if (event.type === "MODIFIED") gained.push(event.modifier);
  }
  return gained;
}

/** Returns a state with one seat changed. */
export function withSeat<S extends PublicState>(
  state: S,
  id: string,
  change: Partial<S["seats"][number]> | Partial<Seat>,
): S {
  return copyOf<PublicState>(state, {
    seats: state.seats.map((seat) => (seat.id === id ? copyOf(seat, change) : seat)),
  }) as S;
}

/** Measures an imagined table. A product that faults there would be benched, so it is measured again without it. */
export function withoutFaults<S extends TableCore, T>(state: S, measure: (state: S) => T): T {
  try {
    return measure(state);
  } catch (error) {
    if (!(error instanceof ProductFault) || state.benched.includes(error.product)) throw error;
    const keep = (item: Owned): Owned | undefined => (item.id === error.product ? undefined : item);
    const seats = state.seats.map((seat) => withCopies(seat, keep));
    return withoutFaults({ ...state, seats, benched: [...state.benched, error.product] }, measure);
  }
}

/** Returns a text that is the same for two loadouts only if they hold the same products, and perhaps the same memories. */
export function loadoutKey(loadout: Loadout, withMemories = true): string {
  let key = "";
  for (const { id, memory, targets, mutedBy, extraResale } of inFoldOrder(loadout)) {
    key += id;
    if (targets || mutedBy !== undefined || extraResale || (withMemories && memory !== null))
      key += JSON.stringify([targets, mutedBy, extraResale, withMemories && memory]);
  }
  return key;
}

/** Returns a loadout that holds nothing but new copies of some products, which fold in the order given. */
export function loadoutOf(
  content: Content,
  items: readonly Pick<Owned, "id" | "targets">[],
  capacity: number,
): Loadout {
  const slots = items.map(({ id, targets }, at): Owned => {
    const { price, memory } = content.product(id);
    return { uid: -1 - at, id, paid: price, memory, ...(targets && { targets }) };
  });
  return { core: null, slots, capacity, preparations: [] };
}
