import { copyOf } from "../json.ts";
import { MAX_MONEY } from "../money.ts";
import { hasTrait, hostOf, type Owned, possessions, resaleValue } from "../ownership/owned.ts";
import { attach, canAttach, changeCopy, moveToSlot, release } from "../ownership/possession.ts";
import { matches } from "../shop/filters.ts";
import { playerOf, seatsOf } from "../table/state.ts";
import type { Turn } from "../table/turn.ts";
import { drawFor } from "./drawing.ts";
import type { Source } from "./rules.ts";
import type { CommandNamed } from "./shared-commands.ts";

// This file carries out the commands that change a copy which a player already owns.

/** Says where a copy is. */
export interface Held {
  readonly seatId: string;
  readonly item: Owned;
}

/**
 * Finds the copy that a command names, among those of the source's player that the source may touch. `random` picks one
 * of the other permanents in the source's seat, from those that `suits` accepts.
 */
export function copyNamed(
  turn: Turn,
  source: Source,
  name: string,
  suits?: (item: Owned) => boolean,
): Held | undefined {
  const { mayTouch } = turn.game.authority.commands;
  const seat = turn.seat(source.seatId);
  const reachable = seatsOf(turn.state, playerOf(seat))
    .flatMap((each) => possessions(each).map((item) => ({ seatId: each.id, item })))
    .filter(({ item }) => {
      const { def } = turn.content.product(item.id);
      return def.kind !== "rule" && (mayTouch?.(source.product.def, def) ?? true) && (suits?.(item) ?? true);
    });
  const withUid = (uid: number | undefined): Held | undefined => reachable.find(({ item }) => item.uid === uid);
  const host = hostOf(possessions(seat), source.item);
  const { slots } = seat.loadout;
  const own = slots.findIndex(({ uid }) => uid === (host ?? source.item).uid);
  switch (name) {
    case "self":
      return withUid(source.item.uid);
    case "host":
      return withUid(host?.uid);
    case "left":
    case "right":
      return own < 0 ? undefined : withUid(slots[name === "left" ? own - 1 : own + 1]?.uid);
    case "first":
    case "last":
      return withUid(slots.at(name === "first" ? 0 : -1)?.uid);
    case "random": {
      const others = slots.flatMap(({ uid }, at) => (at === own ? [] : (withUid(uid) ?? [])));
      return others.length > 0 ? others[turn.stream("items").below(others.length)] : undefined;
    }
    default:
      return withUid(Number(name));
  }
}

/** Says whether a source may make a copy leave. Nothing protects a copy from itself, or from its own modifier. */
export function canRemove({ content }: Turn, { item: by }: Source, item: Owned): boolean {
  return item.uid === by.uid || hostOf([item], by) !== undefined || !hasTrait(content, item, "noDestroy");
}

export function destroyCopy(turn: Turn, { copy }: CommandNamed<"destroyCopy">, source: Source): void {
  const held = copyNamed(turn, source, copy, (item) => canRemove(turn, source, item));
  if (held) release(turn, held.seatId, held.item, "destroyed");
}

export function moveCopy(turn: Turn, { copy, slot }: CommandNamed<"moveCopy">, source: Source): void {
  const held = copyNamed(turn, source, copy);
  if (held) moveToSlot(turn, held.seatId, held.item.uid, slot - 1);
}

export function addModifier(turn: Turn, { copy, of }: CommandNamed<"addModifier">, source: Source): void {
  const pool = drawFor(turn, source, { kind: "modifier", ...of });
  const held = copyNamed(turn, source, copy, (item) => pool.candidates.some((each) => canAttach(turn, item, each)));
  const [modifier] = held ? pool.draw(1, (each) => canAttach(turn, held.item, each)) : [];
  if (held && modifier) attach(turn, held.seatId, held.item, modifier, "granted");
}

export function removeModifier(turn: Turn, { copy, of }: CommandNamed<"removeModifier">, source: Source): void {
  const matching = ({ modifiers = [] }: Owned): Owned[] =>
    modifiers.filter(({ id }) => matches(of, source.product.def, turn.content.product(id)));
  const held = copyNamed(turn, source, copy, (item) => matching(item).length > 0);
  if (held) for (const modifier of matching(held.item)) release(turn, held.seatId, modifier, "destroyed");
}

export function addResale(turn: Turn, { copy, amount }: CommandNamed<"addResale">, source: Source): void {
  const held = copyNamed(turn, source, copy);
  if (!held) return;
  const { item } = held;
  const worth = resaleValue(turn.content, item);
  const mints = turn.game.authority.commands.mayMint?.(source.product.def) ?? true;
  const next = Math.max(0, Math.min(mints ? MAX_MONEY : Math.max(worth, item.paid), worth + amount));
  const extraResale = next - resaleValue(turn.content, { ...item, extraResale: 0 });
  changeCopy(turn, held.seatId, item.uid, (each) => copyOf(each, { extraResale }));
}

/** Turns some permanents off, and turns back on any others that the same source had turned off. */
export function muteCopies(turn: Turn, { copies }: CommandNamed<"muteCopies">, source: Source): void {
  const by = source.item.uid;
  for (const { id, loadout } of turn.state.seats) {
    for (const { uid, mutedBy } of loadout.slots) {
      if (mutedBy === by) changeCopy(turn, id, uid, ({ mutedBy: _lifted, ...item }) => item);
    }
  }
  for (const name of copies) {
    const held = copyNamed(turn, source, name, ({ mutedBy }) => mutedBy !== by);
    if (held) changeCopy(turn, held.seatId, held.item.uid, (item) => ({ ...item, mutedBy: by }));
  }
}
