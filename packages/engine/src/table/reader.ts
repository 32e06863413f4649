import type { Catalog } from "../catalog/catalog.ts";
import { deepFreeze } from "../json.ts";
import { Content } from "../profile/content.ts";
import type { Profile } from "../profile/profile.ts";
import type { Move } from "./action.ts";
import { type ChoiceView, choiceView } from "./cards.ts";
import type { GameSpec, TableStatus } from "./game.ts";
import { mayTake, seatRefusal } from "./legality.ts";
import { type PublicState, seatsOf, type TableCore } from "./state.ts";
import type { Table } from "./table.ts";

/** This is all that one player may know about a table. The server sends it to their page. */
export interface SeatState {
  readonly state: PublicState;
  readonly revealed: unknown;
}

/** This is all that one player is shown. */
export interface PlayerView<V = unknown> {
  readonly view: V;
  readonly moves: readonly Move[];
  readonly choice: ChoiceView | null;
  readonly over: boolean;
}

/** Works out views and moves from what a player may know. It needs no secret and runs no hook, so a page can use it. */
export class TableReader<S extends TableCore = TableCore, R = unknown, V = unknown> {
  readonly game: GameSpec<S, PublicState, R, V>;
  readonly content: Content;
  readonly rules: R;
  protected readonly quiet: boolean;

  constructor(game: GameSpec<S, PublicState, R, V>, catalog: Catalog, profile: Profile, quiet = false) {
    this.game = game;
    this.content = new Content(game.id, catalog, profile);
    this.rules = game.tabulate(this.content);
    this.quiet = quiet;
  }

  /** Lists the moves of a player's seats, legal or not. It can be asked for only some `types`, or some `subjects`. */
  moves(state: PublicState, player: string, types?: readonly string[], subjects?: readonly string[]): Move[] {
    const table = this.table(state);
    const seats = seatsOf(state, player);
    const moves: Move[] = [];
    for (const type of types ?? Object.keys(this.game.actions)) {
      const rule = this.game.actions[type];
      if (!rule || rule.sender === "server") continue;
      for (const seat of seats) {
        if (!rule.candidates || !mayTake(rule, seat)) continue;
        for (const { action: fields, label, range } of rule.candidates(table, seat, subjects)) {
          const action = { type, player: seat.id, ...fields };
          const why = seatRefusal(table, rule, action, seat);
          if (why) moves.push({ action, label, enabled: false, code: why.code, reason: why.message });
          else moves.push(range ? { action, label, enabled: true, range } : { action, label, enabled: true });
        }
      }
    }
    return moves;
  }

  /** Returns what a player sees and may do, or what the public sees if there is no player. */
  show({ state, revealed }: SeatState, player?: string): PlayerView<V> {
    const choice = player === undefined ? undefined : seatsOf(state, player).find((seat) => seat.choice)?.choice;
    return {
      view: deepFreeze(this.game.view(this.table(state), player, revealed)),
      moves: player === undefined ? [] : this.moves(state, player),
      choice: choice ? choiceView(this.table(state), choice) : null,
      over: this.status(state).over,
    };
  }

  status(state: PublicState): TableStatus {
    return this.game.status(this.table(state));
  }

  table<P extends PublicState>(state: P): Table<P, R> {
    const { rules, content, game, quiet } = this;
    return { state, rules, content, game, quiet };
  }
}
