import { Build } from "../effects/build.ts";
import { hookContext } from "../effects/context.ts";
import { fold, type Seam, type TraceStep } from "../effects/fold.ts";
import { deepFreeze, type Writable } from "../json.ts";
import { balanceAfter } from "../ownership/ledger.ts";
import type { Owned } from "../ownership/owned.ts";
import type { Content } from "../profile/content.ts";
import type { Draws } from "../random/draws.ts";
import { HookDraws, MAX_DRAWS } from "../random/hook-rng.ts";
import { type ScriptedDraw, ScriptedDraws } from "../random/scripted.ts";
import type { Stream } from "../random/stream.ts";
import { openStream } from "../random/streams.ts";
import type { GameEvent } from "./events.ts";
import type { GameSpec, Table } from "./game.ts";
import { findSeat, type SeatOf, type TableCore } from "./state.ts";

export interface FoldOptions {
  /** Context for this fold alone. */
  readonly facts?: object;
  /**
   * The value is worked out again and again, like a price, rather than at a moment of play. Its hooks may
   * not draw, and it leaves no trace.
   */
  readonly steady?: boolean;
}

/** The builds last finished with. A table's next roll most often wants the same two, with their folds already listed. */
const spareBuilds: (Build | undefined)[] = [undefined, undefined];
let nextSpare = 0;

/**
 * One action in progress. It copies only the parts of the state that it changes, so dropping it, as a
 * refusal or a fault does, leaves the table as it was.
 */
export class Turn<S extends TableCore, R> implements Table<S, R> {
  /** A shallow copy: assign to its fields, and never change what they hold. */
  readonly state: Writable<S>;
  readonly rules: R;
  readonly content: Content;
  readonly game: GameSpec<S, R>;
  readonly actions: Table<S, R>["actions"];
  readonly quiet: boolean;
  readonly events: GameEvent[] = [];
  /** The state before this action. */
  readonly before: S;
  /** Who is acting, or null for the house. */
  player: string | null = null;
  private opened: { name: string; stream: Stream }[] | undefined;
  private script: ScriptedDraw[] | undefined;

  constructor({ state, rules, content, game, actions, quiet }: Table<S, R>) {
    this.before = state;
    this.state = game.copyState?.(state) ?? { ...state };
    this.rules = rules;
    this.content = content;
    this.game = game;
    this.actions = actions;
    this.quiet = quiet;
  }

  emit<E extends GameEvent>(event: E): void {
    this.events.push(event);
  }

  /** A seat as it stands now. */
  seat(id: string): SeatOf<S> {
    const seat = findSeat<S>(this.state, id);
    if (!seat) throw new RangeError(`There is no seat ${id}.`);
    return seat;
  }

  /** This turn's own shallow copy of a seat, to assign to. */
  edit(id: string): Writable<SeatOf<S>> {
    const seat = this.seat(id);
    if (!this.before.seats.includes(seat)) return seat;
    const copy = this.game.copySeat?.(seat) ?? { ...seat };
    this.state.seats = this.state.seats.map((each) => (each === seat ? copy : each));
    return copy;
  }

  /** Makes a cash posting, and gives the amount really posted. */
  post(player: string, amount: number, cause: string, subject = ""): number {
    if (amount === 0) return 0;
    const seat = this.edit(player);
    const { balance: before, positions } = seat.ledger;
    const balance = balanceAfter(before, amount);
    seat.ledger = { balance, positions };
    if (!this.quiet) this.emit({ type: "POSTING", player, amount: balance - before, balance, cause, subject });
    return balance - before;
  }

  /** A named stream, at the position where the table left it. */
  stream(name: string): Stream {
    this.opened ??= [];
    let open = this.opened.find((each) => each.name === name);
    if (!open) {
      open = { name, stream: openStream(this.state.seed, name, this.state.streams[name] ?? 0) };
      this.opened.push(open);
    }
    return open.stream;
  }

  /** Draws for hooks: at a development table, any forced draws come first. */
  hookDraws(draws: Draws): HookDraws {
    const forced = this.state.rig?.draws;
    if (!forced?.length) return new HookDraws(draws);
    this.script ??= [...forced];
    return new HookDraws(new ScriptedDraws(this.script, draws));
  }

  build(seatId: string): Build {
    const seat = this.seat(seatId);
    const muted = this.game.muted(this, seat);
    for (let at = 0; at < spareBuilds.length; at++) {
      const spare = spareBuilds[at];
      if (!spare?.isOf(this.content, seat.loadout, muted)) continue;
      spareBuilds[at] = undefined;
      return spare;
    }
    return new Build(this.content, seat.loadout, muted);
  }

  /** Stores what a build has remembered, and reports the products that left it. The build is not to be used again. */
  keep(seatId: string, build: Build): void {
    for (const { item, by } of build.removals) {
      this.emit({ type: "LOST", player: seatId, product: item.id, how: by ? "destroyed" : "expired" });
    }
    const loadout = build.rebase();
    if (loadout !== this.seat(seatId).loadout) this.edit(seatId).loadout = loadout;
    spareBuilds[nextSpare] = build;
    nextSpare = (nextSpare + 1) % spareBuilds.length;
  }

  /** Folds a value through a seat's core, permanents and preparations. */
  fold<V>(seatId: string, seam: Seam<V>, value: V, { facts, steady }: FoldOptions = {}): V {
    const seat = this.seat(seatId);
    const { core, slots, preparations } = seat.loadout;
    const hasHook = ({ id }: Owned): boolean => seam.hook in this.content.product(id).handlers;
    if (!((core && hasHook(core)) || slots.some(hasHook) || preparations.some(hasHook))) return value;
    const build = this.build(seatId);
    const effects = build.effects(seam.hook);
    const draws = this.seatDraws(seatId);
    const steps: TraceStep<V>[] = [];
    const result = fold(
      effects,
      {
        hook: seam.hook,
        guard: (output, input) => seam.guard(output, input),
        context: (member) =>
          Object.assign(
            this.game.context(this, seat, member),
            deepFreeze(facts),
            hookContext(member, draws.begin(build.luck, steady ? 0 : MAX_DRAWS)),
          ),
      },
      value,
      steps,
    );
    if (!steady && steps.length > 0) this.emit({ type: "TRACE", player: seatId, hook: seam.hook, steps });
    return result;
  }

  /** Tells a seat's products of an event. */
  remember<E extends { readonly type: string }>(seatId: string, event: E): void {
    const build = this.build(seatId);
    if (!build.remembers) return;
    const draws = this.seatDraws(seatId);
    build.remember(deepFreeze(event), (member) =>
      Object.assign(this.game.context(this, this.seat(seatId), member), hookContext(member, draws.begin(build.luck))),
    );
    this.keep(seatId, build);
  }

  /** A seat's own stream for hooks, which moves no other. */
  seatDraws(seatId: string): HookDraws {
    return this.hookDraws(this.stream(`hooks:${seatId}`));
  }

  /** The state that this action leaves. */
  finish(): S {
    if (this.opened) {
      const streams: Record<string, number> = { ...this.state.streams };
      for (const { name, stream } of this.opened) if (stream.position > 0) streams[name] = stream.position;
      this.state.streams = streams;
    }
    if (this.script) this.state.rig = { draws: this.script };
    return this.state;
  }
}
