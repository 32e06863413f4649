import { z } from "zod";
import { benchingLine } from "../actions/bench.ts";
import { nameField } from "../actions/fields.ts";
import type { Catalog } from "../catalog/catalog.ts";
import { askNext } from "../commands/asking.ts";
import { ProductFault } from "../effects/fault.ts";
import { describeIssues } from "../issues.ts";
import { copyOf, isRecord } from "../json.ts";
import type { Mode } from "../modes/mode-id.ts";
import { storeStatuses } from "../ownership/refresh.ts";
import type { Profile } from "../profile/profile.ts";
import { react } from "../reactions/react.ts";
import { BoxmanError, type Refusal, refusal } from "../refusal.ts";
import { didYouMean } from "../suggest.ts";
import type { ActionRule } from "./action.ts";
import type { EngineEvent, GameEvent, Step } from "./events.ts";
import type { GameSpec } from "./game.ts";
import { seatFor, seatRefusal } from "./legality.ts";
import { type PlayerView, type SeatState, TableReader } from "./reader.ts";
import {
  type Action,
  type PublicState,
  playerOf,
  STATE_VERSION,
  seatsOf,
  type TableCore,
  type TableOptions,
} from "./state.ts";
import { Turn } from "./turn.ts";

export interface Refused extends Refusal {
  readonly ok: false;
}

export interface Applied<S> extends Step {
  readonly ok: true;
  readonly state: S;
}

/** This is the result of an action, after benching any product that faulted on it. The caller must log every step. */
export interface Played<S> {
  readonly ok: true;
  readonly state: S;
  readonly steps: readonly Step[];
  /** These are for designers and logs. Players are shown only the `BENCHED` events. */
  readonly faults: readonly ProductFault[];
}

export interface ControllerOptions {
  readonly quiet?: boolean;
}

/**
 * Every action at a table goes through a controller. It holds no table's state, so one controller serves all the tables
 * that share its catalog and profile.
 */
export class GameController<S extends TableCore = TableCore, R = unknown, V = unknown> extends TableReader<S, R, V> {
  private readonly actions: ReadonlyMap<unknown, ActionRule> = new Map(Object.entries(this.game.actions));
  /** This caches the full schema of each type of action, which is built when that type is first sent. */
  private readonly schemas = new Map<string, z.ZodType<Action>>();

  constructor(game: GameSpec<S, PublicState, R, V>, catalog: Catalog, profile: Profile, options?: ControllerOptions) {
    super(game, catalog, profile, options?.quiet);
  }

  /** Makes an empty table. */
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
    return this.game.authority.initialState(core, this.rules);
  }

  /** Makes a table, seats its host and begins play. */
  open(options: TableOptions, host: string, mode: Mode): Played<S> | Refused {
    const actions = this.game.authority.opening(host, mode);
    // The first action seats the host.
    if (options.locked?.length) actions.splice(1, 0, { type: "LOCK_PRODUCTS", productIds: options.locked });
    return this.playEach(this.initialState(options), (_state, played) => actions[played]);
  }

  /** Plays the actions that `next` returns, until it returns none. If one is refused, none of them takes effect. */
  playEach(state: S, next: (state: S, played: number) => object | undefined): Played<S> | Refused {
    let all: Played<S> = { ok: true, state, steps: [], faults: [] };
    for (let played = 0; ; played++) {
      const action = next(all.state, played);
      if (!action) return all;
      const one = this.play(all.state, action);
      if (!one.ok) return one;
      all = { ...one, steps: [...all.steps, ...one.steps], faults: [...all.faults, ...one.faults] };
    }
  }

  /** Applies any action, the server's included. Throws `ProductFault` if a product faults. */
  apply(state: S, input: unknown): Applied<S> | Refused {
    const table = this.table(state);
    const parsed = this.parse(input);
    if ("code" in parsed) return refused(parsed);
    const { rule, action } = parsed;
    if (rule.sender === "choice") return refused(refusal("UNKNOWN_ACTION", `${action.type} only answers a choice.`));
    const turn = new Turn(table);
    if (rule.sender === "server") {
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
    react(turn);
    this.game.authority.afterAction(turn);
    storeStatuses(turn);
    const asked = turn.state.seats.filter(({ questions }) => questions);
    if (asked.length > 0 && !this.game.status(turn).run?.ended) for (const { id } of asked) askNext(turn, id);
    return { ok: true, state: turn.finish(), action, events: turn.events };
  }

  /** Works like `apply`, except that a product that faults is benched and refunded, and the action is played again. */
  play(state: S, input: unknown): Played<S> | Refused {
    try {
      const applied = this.apply(state, input);
      if (!applied.ok) return applied;
      const { action, events } = applied;
      return { ok: true, state: applied.state, steps: [{ action, events }], faults: [] };
    } catch (fault) {
      if (!(fault instanceof ProductFault) || state.benched.includes(fault.product)) throw fault;
      const benched = this.play(state, { type: "BENCH_PRODUCT", productId: fault.product, code: fault.code });
      if (!benched.ok) throw fault;
      const faults = [fault, ...benched.faults];
      const again = this.play(benched.state, input);
      // The action may now be refused because it bought or used that very product. Keep the benching anyway.
      if (!again.ok) return { ...benched, faults };
      return { ...again, steps: [...benched.steps, ...again.steps], faults: [...faults, ...again.faults] };
    }
  }

  /** Plays an action that a client sent as `player`. It refuses the server's actions, and actions for others' seats. */
  act(state: S, player: string, input: unknown): Played<S> | Refused {
    if (!isRecord(input)) return this.play(state, input);
    if (this.ruleFor(input.type)?.sender === "server") {
      return refused(refusal("FORBIDDEN_ACTION", `A player cannot send ${input.type}.`));
    }
    if (input.player === undefined) return this.play(state, copyOf(input, { player }));
    if (seatsOf(state, player).some(({ id }) => id === input.player)) return this.play(state, input);
    return refused(refusal("NOT_YOUR_SEAT", "You can act only for your own seats."));
  }

  /** Returns what a player may know of a table, or what the public may know if there is no player. */
  seatState(state: S, player?: string): SeatState {
    return { state: this.game.authority.publicState(this.table(state)), revealed: this.revealedTo(state, player) };
  }

  /** Returns what a player may know beyond the public state. */
  revealedTo(state: S, player?: string): unknown {
    return this.game.authority.revealed?.(this.table(state), player) ?? null;
  }

  /** Returns what a player sees and may do, exactly as their page works it out. */
  view(state: S, player?: string): PlayerView<V> {
    return this.show(this.seatState(state, player), player);
  }

  /** Returns only the game's own view, which spares a bot or a replay the listing of moves. */
  gameView(state: S, player?: string): V {
    const table = this.table(state);
    return this.game.view(table, player, this.game.authority.revealed?.(table, player));
  }

  /**
   * Returns the events that a player may see, with their display text. With no player, it returns the public events.
   */
  eventsFor(state: S, events: readonly GameEvent[], player?: string): GameEvent[] {
    const table = this.table(state);
    return events
      .filter(({ to }) => to === undefined || to === player)
      .map((event) => {
        const shared = event as EngineEvent;
        if (shared.type === "BENCHED") return { ...event, line: benchingLine(this.content, shared) };
        const words = this.game.authority.words(table, event);
        return words ? { ...event, ...words } : event;
      });
  }

  private ruleFor(type: unknown): ActionRule | undefined {
    return this.actions.get(type);
  }

  /** Finds the rule for some input, and reads the input as an action of that rule. */
  private parse(input: unknown): { rule: ActionRule; action: Action } | Refusal {
    const type = isRecord(input) ? input.type : undefined;
    if (typeof type !== "string") return refusal("INVALID_ACTION", 'An action is an object with a "type".');
    const rule = this.ruleFor(type);
    if (!rule) {
      const hint = didYouMean(type, Object.keys(this.game.actions));
      return refusal("UNKNOWN_ACTION", `${this.game.name} has no action ${type.slice(0, 40)}.${hint}`);
    }
    if (this.quiet) return { rule, action: input as Action };
    let schema = this.schemas.get(type);
    if (!schema) {
      const sender = rule.sender === "server" ? {} : { player: nameField };
      schema = z.object({ type: z.string(), ...(sender as object), ...rule.fields });
      this.schemas.set(type, schema);
    }
    const parsed = schema.safeParse(input);
    return parsed.success ? { rule, action: parsed.data } : refusal("INVALID_ACTION", describeIssues(parsed.error));
  }
}

function refused({ code, message }: Refusal): Refused {
  return { ok: false, code, message };
}
