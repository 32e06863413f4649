import type { Catalog } from "../catalog/catalog.ts";
import { ProductFault } from "../effects/fault.ts";
import { deepFreeze, isRecord } from "../json.ts";
import { Content } from "../profile/content.ts";
import type { Profile } from "../profile/profile.ts";
import { BoxmanError, type Refusal, refusal } from "../refusal.ts";
import type { Move, SeatAction } from "./action.ts";
import { type ChoiceView, choiceView } from "./cards.ts";
import type { GameEvent, Step } from "./events.ts";
import type { GameSpec, Mode, Table, TableStatus } from "./game.ts";
import { KeptMoves } from "./kept-moves.ts";
import { byType, mayTake, parseAction, seatFor, seatRefusal } from "./legality.ts";
import type { Memo } from "./memo.ts";
import { movesOf, NO_MOVES } from "./moves.ts";
import type { MoveOutline } from "./outline.ts";
import { playerOf, type Seat, STATE_VERSION, seatsOf, type TableCore, type TableOptions } from "./state.ts";
import { Turn } from "./turn.ts";

export interface Refused extends Refusal {
  readonly ok: false;
}

export interface Applied<S> extends Step {
  readonly ok: true;
  readonly state: S;
}

/** What came of an action, after benching any product that faulted on it. Every step belongs in the log. */
export interface Played<S> {
  readonly ok: true;
  readonly state: S;
  readonly steps: readonly Step[];
  /** For designers and logs. Players are shown only the `BENCHED` events. */
  readonly faults: readonly ProductFault[];
}

/** All that one player is shown. */
export interface PlayerView<V = unknown> {
  readonly view: V;
  readonly moves: readonly Move[];
  readonly choice: ChoiceView | null;
  readonly over: boolean;
}

export interface PlayerOutline<V = unknown> {
  readonly view: V;
  readonly moves: MoveOutline;
  readonly choice: ChoiceView | null;
}

export type ControllerOptions = Partial<Pick<Table<TableCore, unknown>, "quiet">>;

/** The only way in to a table. It holds no table's state, so one serves every table of its catalog and profile. */
export class GameController<S extends TableCore = TableCore, R = unknown, V = unknown> {
  readonly game: GameSpec<S, R, V>;
  readonly content: Content;
  readonly rules: R;
  private readonly actions: Table<S, R>["actions"];
  private readonly quiet: boolean;
  /** The actions that `moves` lists, by type. */
  private readonly offered = new Map<string, SeatAction<S, R>>();

  constructor(game: GameSpec<S, R, V>, catalog: Catalog, profile: Profile, { quiet = false }: ControllerOptions = {}) {
    this.quiet = quiet;
    this.game = game;
    this.content = new Content(game.id, catalog, profile);
    this.rules = game.tabulate(this.content);
    this.actions = byType(game.actions);
    for (const [type, rule] of this.actions) {
      if (rule.sender === "seat" && rule.candidates) this.offered.set(type, rule);
    }
  }

  /** An empty table. */
  initialState({ seed, rules, ranked = true, rigged = false }: TableOptions): S {
    const { id, name, ruleSets } = this.game;
    const ruleSet = ruleSets.find((each) => rules === undefined || each === rules);
    if (ruleSet === undefined) {
      throw new BoxmanError("UNKNOWN_RULES", `${name} is played under ${ruleSets.join(" or ")} rules, not "${rules}".`);
    }
    const core: TableCore<never> = {
      version: STATE_VERSION,
      game: id,
      ruleSet,
      seed,
      streams: {},
      seats: [],
      host: null,
      nextUid: 1,
      benched: [],
      ranked: ranked && !rigged,
      rig: rigged ? { draws: [] } : null,
    };
    return this.game.initialState(core, this.rules);
  }

  /** A new table with its host seated and play begun. */
  open(options: TableOptions, host: string, mode: Mode): Played<S> | Refused {
    let opened: Played<S> = { ok: true, state: this.initialState(options), steps: [], faults: [] };
    for (const action of this.game.opening(host, mode)) {
      const next = this.play(opened.state, action);
      if (!next.ok) return next;
      opened = { ...next, steps: [...opened.steps, ...next.steps], faults: [...opened.faults, ...next.faults] };
    }
    return opened;
  }

  /** Applies any action, the house's included. Throws `ProductFault` if a product faults. */
  apply(state: S, input: unknown): Applied<S> | Refused {
    const table = this.table(state);
    const parsed = parseAction(table, input);
    if ("code" in parsed) return refused(parsed);
    const { rule, action } = parsed;
    if (rule.sender === "choice") return refused(refusal("UNKNOWN_ACTION", `${action.type} only answers a choice.`));
    const turn = new Turn(table);
    if (rule.sender === "house") {
      const why = rule.refuse(table, action);
      if (why) return refused(why);
      rule.apply(turn, action);
    } else {
      const seat = seatFor(table, rule, action);
      if ("code" in seat) return refused(seat);
      const why = seatRefusal(table, rule, action, seat);
      if (why) return refused(why);
      const choice = rule.ask?.(table, action, seat);
      if (choice) {
        turn.edit(seat.id).choice = choice;
        return { ok: true, state: turn.finish(), action, events: turn.events };
      }
      turn.player = playerOf(seat);
      rule.apply(turn, action, seat);
    }
    this.game.settle(turn);
    return { ok: true, state: turn.finish(), action, events: turn.events };
  }

  /** Like `apply`, but a product that faults is benched and refunded, and the action is played again without it. */
  play(state: S, input: unknown): Played<S> | Refused {
    try {
      const applied = this.apply(state, input);
      if (!applied.ok) return applied;
      return {
        ok: true,
        state: applied.state,
        steps: [{ action: applied.action, events: applied.events }],
        faults: [],
      };
    } catch (fault) {
      if (!(fault instanceof ProductFault) || state.benched.includes(fault.product)) throw fault;
      const benched = this.play(state, { type: "BENCH_PRODUCT", productId: fault.product, code: fault.code });
      if (!benched.ok) throw fault;
      const faults = [fault, ...benched.faults];
      const again = this.play(benched.state, input);
      // The action may have been to buy or use that very product; the benching still stands.
      if (!again.ok) return { ...benched, faults };
      return { ...again, steps: [...benched.steps, ...again.steps], faults: [...faults, ...again.faults] };
    }
  }

  /** Plays an action from outside as `player`, who may send only a seat's actions, for their own seats. */
  act(state: S, player: string, input: unknown): Played<S> | Refused {
    if (!isRecord(input)) return this.play(state, input);
    if (this.actions.get(input.type as string)?.sender === "house") {
      return refused(refusal("FORBIDDEN_ACTION", `A player cannot send ${input.type}.`));
    }
    if (input.player === undefined) return this.play(state, { ...input, player });
    for (const { id, owner } of state.seats) {
      if (id === input.player && (id === player || owner === player)) return this.play(state, input);
    }
    return refused(refusal("NOT_YOUR_SEAT", "You can act only for your own seats."));
  }

  /** Every move of a player's seats, legal or not, or only those of some types, or only those about some `subjects`. */
  moves(state: S, player: string, types?: readonly string[], subjects?: readonly string[]): readonly Move[] {
    const table = this.table(state);
    let moves: readonly Move[] = NO_MOVES;
    for (const type of types ?? this.offered.keys()) {
      const rule = this.offered.get(type);
      if (!rule) continue;
      for (const seat of state.seats) {
        if (playerOf(seat) !== player && seat.id !== player) continue;
        const more = mayTake(rule, seat.role) ? movesOf(table, rule, seat, subjects) : NO_MOVES;
        if (more.length > 0) moves = moves.length === 0 ? more : moves.concat(more);
      }
    }
    return moves;
  }

  /** What a player may see and do. With no player, what the public may see. */
  view(state: S, player?: string): PlayerView<V> {
    const table = this.table(state);
    return {
      view: deepFreeze(this.game.view(table, player)),
      moves: player === undefined ? [] : this.moves(state, player),
      choice: this.choiceOf(player === undefined ? [] : seatsOf(state, player)),
      over: this.game.status(table).over,
    };
  }

  /** The same in outline, for whoever shows one table after every action. What is unchanged is the same object. */
  outline(state: S, player: string | undefined, memo: Memo): PlayerOutline<V> {
    const table = this.table(state);
    const seats = player === undefined ? [] : seatsOf(state, player);
    const choice = this.choiceOf(seats);
    const ids = seats.map(({ id }) => id);
    const kept = memo.keep(player ?? "", "moves", ids, () => new KeptMoves(this.offered.values(), seats));
    return {
      view: this.game.view(table, player, memo),
      moves: { lists: kept.now(table, seats, choice !== null), funds: fundsOf(seats) },
      choice,
    };
  }

  /** Returns the events that a player may be sent, each with its words. With no player, it returns the public ones. */
  eventsFor(state: S, events: readonly GameEvent[], player?: string): GameEvent[] {
    const table = this.table(state);
    return events
      .filter(({ to }) => to === undefined || to === player)
      .map((event) => {
        const words = this.game.words(table, event);
        return words ? { ...event, ...words } : event;
      });
  }

  status(state: S): TableStatus {
    return this.game.status(this.table(state));
  }

  table(state: S): Table<S, R> {
    const { rules, content, game, actions, quiet } = this;
    return { state, rules, content, game, actions, quiet };
  }

  private choiceOf(seats: readonly Seat[]): ChoiceView | null {
    for (const { choice } of seats) if (choice) return choiceView(this.content, choice);
    return null;
  }
}

function fundsOf(seats: readonly Seat[]): number {
  return seats.find(({ owner }) => owner === null)?.ledger.balance ?? 0;
}

function refused({ code, message }: Refusal): Refused {
  return { ok: false, code, message };
}
