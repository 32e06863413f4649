import { Build, type Effect, luckOf, type Member } from "../effects/build.ts";
import { hookContext } from "../effects/context.ts";
import { faultOf } from "../effects/fault.ts";
import { type Folding, fold, type TraceStep } from "../effects/fold.ts";
import { copyOf, deepFreeze, sameJson, type Writable } from "../json.ts";
import { balanceAfter } from "../ownership/ledger.ts";
import { mutedAt } from "../ownership/muted.ts";
import { holdsAny, type Loadout, type Owned } from "../ownership/owned.ts";
import type { Content } from "../profile/content.ts";
import type { Draws } from "../random/draws.ts";
import { HookDraws, type Rng } from "../random/hook-rng.ts";
import { type ScriptedDraw, ScriptedDraws } from "../random/scripted.ts";
import type { Stream } from "../random/stream.ts";
import { openStream } from "../random/streams.ts";
import { announceLoss, type Reaction, raise } from "../reactions/raise.ts";
import type { GameEvent } from "./events.ts";
import { findSeat, type SeatOf, type TableCore } from "./state.ts";
import type { Table, TableGame } from "./table.ts";

/** A steady hook's `rng` refuses every draw, so nothing is ever taken from these. */
const NO_DRAWS = new HookDraws({ below: () => 0, hits: () => false });

export interface FoldOptions {
  /** These fields are added to the context of each hook in this fold. */
  readonly facts?: object;
  /**
   * Set this to true for a value that is recomputed again and again, such as a price. Its hooks may not make random
   * draws, and the fold emits no trace.
   */
  readonly steady?: boolean;
  /** Only the members that this accepts take part. */
  readonly only?: (member: Member) => boolean;
}

/** This describes one call of one item's own hook, outside any fold. */
export interface HookCall<T> {
  readonly hook: string;
  /** These arguments are passed before the context. */
  readonly input: readonly unknown[];
  /** Returns the hook's output as a `T`, or throws a `BoxmanError` that says which rule it broke. */
  guard(output: unknown): T;
  readonly facts?: object;
  /** If this is true, the hook may not make random draws. */
  readonly steady?: boolean;
  /** The hook makes its random draws from this. By default it uses the seat's own stream and the seat's luck. */
  readonly rng?: Rng;
}

/**
 * A turn is one action in progress. It copies the parts of the state that it changes, so discarding it after a refusal
 * or a fault leaves the table as it was.
 */
export class Turn<S extends TableCore = TableCore, R = unknown> implements Table<S, R> {
  /** This is a shallow copy. You may assign to its fields, but never change the objects that they hold. */
  readonly state: Writable<S>;
  readonly rules: R;
  readonly content: Content;
  readonly game: TableGame;
  readonly quiet: boolean;
  readonly events: GameEvent[] = [];
  /** This is the state before the action. */
  readonly before: S;
  /** This is the player who is acting, or null if the server is. */
  player: string | null = null;
  /** These hooks are waiting to answer events. `react` runs them. */
  readonly reactions: Reaction[] = [];
  /** This is true while a reaction's commands are being carried out. */
  reacting = false;
  /** This counts, for each seat, the reactions that other reactions have set off. */
  chains: Map<string, number> | undefined;
  private opened: { name: string; stream: Stream }[] | undefined;
  private script: ScriptedDraw[] | undefined;
  private lastBuilt: { loadout: Loadout; muted: readonly number[]; build: Build } | undefined;
  private lastDrawn: { seatId: string; draws: HookDraws } | undefined;

  constructor({ state, rules, content, game, quiet }: Table<S, R>) {
    this.before = state;
    this.state = copyOf(state);
    this.rules = rules;
    this.content = content;
    this.game = game;
    this.quiet = quiet;
  }

  emit<E extends GameEvent>(event: E): void {
    this.events.push(event);
  }

  /** Returns a seat as it stands now. */
  seat(id: string): SeatOf<S> {
    const seat = findSeat<S>(this.state, id);
    if (!seat) throw new RangeError(`There is no seat ${id}.`);
    return seat;
  }

  /** Returns this turn's own shallow copy of a seat, whose fields the caller may assign to. */
  edit(id: string): Writable<SeatOf<S>> {
    const seat = this.seat(id);
    if (!this.before.seats.includes(seat)) return seat;
    const copy = copyOf(seat);
    this.state.seats = this.state.seats.map((each) => (each === seat ? copy : each));
    return copy;
  }

  /** Makes a cash posting, and returns the amount that was really posted. */
  post(player: string, amount: number, cause: string, subject = ""): number {
    if (amount === 0) return 0;
    const seat = this.edit(player);
    const { balance: before, positions } = seat.ledger;
    const balance = balanceAfter(before, amount);
    seat.ledger = { balance, positions };
    if (!this.quiet) this.emit({ type: "POSTING", player, amount: balance - before, balance, cause, subject });
    return balance - before;
  }

  /** Returns a named stream, at the position where the table left it. */
  stream(name: string): Stream {
    this.opened ??= [];
    let open = this.opened.find((each) => each.name === name);
    if (!open) {
      open = { name, stream: openStream(this.state.seed, name, this.state.streams[name] ?? 0) };
      this.opened.push(open);
    }
    return open.stream;
  }

  /** Wraps some draws for hooks to use. At a development table, any forced draws come first. */
  hookDraws(draws: Draws): HookDraws {
    const forced = this.state.rig?.draws;
    if (!forced?.length) return new HookDraws(draws);
    this.script ??= [...forced];
    return new HookDraws(new ScriptedDraws(this.script, draws));
  }

  build(seatId: string): Build {
    const seat = this.seat(seatId);
    return new Build(this.content, seat.loadout, mutedAt(this, seat));
  }

  /**
   * Saves a build's memories to the seat, and emits an event for each product that left it. Do not use the build again.
   */
  keep(seatId: string, build: Build): void {
    const loadout = build.loadout();
    if (loadout !== this.seat(seatId).loadout) this.edit(seatId).loadout = loadout;
    for (const { item, by } of build.removals) announceLoss(this, seatId, item, by ? "destroyed" : "expired");
  }

  /** Says whether anything in a seat's loadout has a hook. */
  hasHook(seatId: string, hook: string): boolean {
    const ids = this.content.hooks.get(hook);
    return ids !== undefined && holdsAny(this.seat(seatId).loadout, ids);
  }

  /** Lists the calls that a fold of a hook would make at a seat. */
  effects(seatId: string, hook: string): readonly Effect[] {
    return this.unchangingBuild(seatId).effects(hook);
  }

  /** Folds a value through a seat's loadout. */
  fold<V>(
    seatId: string,
    { hook, guard }: Omit<Folding<V>, "context">,
    value: V,
    { facts, steady, only }: FoldOptions = {},
  ): V {
    if (!this.hasHook(seatId, hook)) return value;
    const build = this.unchangingBuild(seatId);
    const context = (member: Member): object =>
      this.context(seatId, member, this.rngFor(seatId, member, steady), facts);
    const steps: TraceStep<V>[] | undefined = this.quiet ? undefined : [];
    const effects = only ? build.effects(hook).filter(({ member }) => only(member)) : build.effects(hook);
    const result = fold(effects, { hook, guard, context }, value, steps);
    if (!steady && steps?.length) this.emit({ type: "TRACE", player: seatId, hook, steps });
    return result;
  }

  /** Tells a seat's `remember` hooks of an event, and raises it for the seat's reactions. */
  remember<E extends { readonly type: string }>(seatId: string, event: E): void {
    raise(this, seatId, event);
    if (!this.hasHook(seatId, "remember")) return;
    const build = this.build(seatId);
    build.remember(deepFreeze(event), (member) => this.context(seatId, member, this.rngFor(seatId, member)));
    this.keep(seatId, build);
  }

  /** Calls one hook of one of a seat's items, which need not be in its loadout. */
  call<T>(seatId: string, item: Owned, call: HookCall<T>): T {
    const { hook, input, guard, facts, steady, rng } = call;
    const build = this.unchangingBuild(seatId);
    const member = build.memberFor(item);
    const context = this.context(seatId, member, rng ?? this.rngFor(seatId, member, steady), facts);
    try {
      return guard((member.product.handlers[hook] as (...args: unknown[]) => unknown)(...input, context));
    } catch (cause) {
      throw faultOf(item.id, hook, cause);
    }
  }

  /** Lists the memory of one of a seat's items, and then each value that its row reads. */
  inputsOf(seatId: string, item: Owned): unknown[] {
    const member = this.unchangingBuild(seatId).memberFor(item);
    const seat = this.seat(seatId);
    return [item.memory, ...member.product.def.reads.map((name) => this.game.authority.read(this, seat, name, member))];
  }

  private context(seatId: string, member: Member, rng: Rng, facts?: object): object {
    const read = (name: string): unknown => this.game.authority.read(this, this.seat(seatId), name, member);
    const context = hookContext(member, rng, read);
    return facts ? Object.assign(context, deepFreeze(facts)) : context;
  }

  /** Returns a build for calls that change no memory. An action makes many, so the last is used while it still fits. */
  private unchangingBuild(seatId: string): Build {
    const seat = this.seat(seatId);
    const muted = mutedAt(this, seat);
    if (this.lastBuilt?.loadout !== seat.loadout || !sameJson(this.lastBuilt.muted, muted)) {
      this.lastBuilt = { loadout: seat.loadout, muted, build: new Build(this.content, seat.loadout, muted) };
    }
    return this.lastBuilt.build;
  }

  /** Prepares one call's draws. Each seat has its own stream, so that its draws never affect anyone else's. */
  private rngFor(seatId: string, member: Member, steady = false): Rng {
    const luck = luckOf(member);
    if (steady) return NO_DRAWS.begin(luck, 0);
    if (this.lastDrawn?.seatId !== seatId) {
      this.lastDrawn = { seatId, draws: this.hookDraws(this.stream(`hooks:${seatId}`)) };
    }
    return this.lastDrawn.draws.begin(luck);
  }

  /** Returns the state that this action leaves. */
  finish(): S {
    if (this.opened) {
      const streams: Record<string, number> = copyOf(this.state.streams);
      for (const { name, stream } of this.opened) if (stream.position > 0) streams[name] = stream.position;
      this.state.streams = streams;
    }
    if (this.script) this.state.rig = { draws: this.script };
    return this.state;
  }
}
