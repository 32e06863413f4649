import { type GameController, type GameEvent, isRecord, type Refused, type TableCore } from "@boxman/engine";
import type { TableSnapshot } from "../rooms/snapshot.ts";
import type { Names } from "./names.ts";

/** In every game, these fields hold a seat's id or a list of them. So do a seat's `id` and an event's `to`. */
const SEAT_FIELDS = ["player", "owner", "host", "present"];

/** Gives the hidden names at one table their aliases. Views and words are then worked out from the renamed facts. */
export class TableNames {
  /** The table's `formerNames`. */
  former: string | null;
  private readonly names: Names;
  private readonly controller: GameController;
  private readonly fields: ReadonlySet<string>;
  private checked: { readonly inputs: readonly unknown[]; readonly concerned: boolean } | undefined;

  constructor(names: Names, controller: GameController, former: string | null) {
    this.names = names;
    this.controller = controller;
    this.former = former;
    this.fields = new Set([...SEAT_FIELDS, ...(controller.game.authority.seatFields ?? [])]);
  }

  /** Is false if no name at any table is hidden, and no account at this one has been deleted. */
  get mayRename(): boolean {
    return this.former !== null || this.names.hidden.value.size > 0;
  }

  /** Renames the players in a state, an action or the like. It returns the same object if none needs it. */
  show<T>(value: T): T {
    if (!this.mayRename) return value;
    return renamed(value, this.fields, (name) => this.names.shown(name, this.former)) as T;
  }

  player<T extends string | undefined>(player: T): T {
    return (player && this.names.shown(player, this.former)) as T;
  }

  /** Returns a table's state as it is shown. Most tables have no name to hide, and are spared the search at each move. */
  stateOf({ state, members }: TableSnapshot): TableCore {
    const inputs = [members, this.former, this.names.hidden.value];
    if (!this.checked?.inputs.every((input, index) => input === inputs[index])) {
      this.checked = { inputs, concerned: this.show(state) !== state };
    }
    return this.checked.concerned ? this.show(state) : state;
  }

  /** Puts events into words for a player. `state` must already have been renamed. */
  eventsFor(state: TableCore, events: readonly GameEvent[], player: string | undefined): GameEvent[] {
    return this.controller.eventsFor(state, this.show(events), this.player(player));
  }

  /** Returns a refusal without the names that it may give, by trying the action on the table as it is shown. */
  reworded(refusal: Refused, snapshot: TableSnapshot, player: string, action: unknown): Refused {
    const state = this.stateOf(snapshot);
    if (state === snapshot.state) return refusal;
    const shown = this.controller.act(state, this.player(player), this.show(action));
    return shown.ok ? refusal : shown;
  }

  /** Puts the real names back into an action, which a client took from the moves that it was shown. */
  real(action: unknown, snapshot: TableSnapshot): unknown {
    if (!isRecord(action) || this.stateOf(snapshot) === snapshot.state) return action;
    const real = new Map(snapshot.members.map(({ player }) => [this.player(player), player]));
    const restore = (value: unknown): unknown => renameSeat(value, (alias) => real.get(alias) ?? alias);
    return Object.fromEntries(
      Object.entries(action).map(([field, value]) => [field, this.fields.has(field) ? restore(value) : value]),
    );
  }
}

/** A seat's id is a player's name, followed by a colon and more if it is that player's second seat. */
function renameSeat(id: unknown, rename: (name: string) => string): unknown {
  return typeof id === "string" ? id.replace(/^[^:]+/, rename) : id;
}

/** Goes by field and never by value, because a player may be called "pass" or "bettor". It copies only what changes. */
function renamed(value: unknown, fields: ReadonlySet<string>, rename: (name: string) => string, at = ""): unknown {
  if (!isRecord(value)) return fields.has(at) ? renameSeat(value, rename) : value;
  let copy: Record<string, unknown> | undefined;
  for (const [key, was] of Object.entries(value)) {
    const isSeat = (key === "id" && at === "seats") || (key === "to" && "type" in value);
    const now = isSeat ? renameSeat(was, rename) : renamed(was, fields, rename, Array.isArray(value) ? at : key);
    if (now === was) continue;
    copy ??= Object.assign(Array.isArray(value) ? [] : {}, value);
    copy[key] = now;
  }
  return copy ?? value;
}
