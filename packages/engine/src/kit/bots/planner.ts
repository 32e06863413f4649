import { shownMemory } from "../../catalog/card-text.ts";
import { copyOf, type Json, sameJson } from "../../json.ts";
import { type Owned, possessions } from "../../ownership/owned.ts";
import type { GameController } from "../../table/controller.ts";
import { type Action, type Choice, type ChoiceOption, type Seat, seatsOf, type TableCore } from "../../table/state.ts";
import { tryAction } from "../../table/try-action.ts";
import { gainedIn, imaginedSeed, remembered, withSeat } from "./imagine.ts";
import { highest } from "./script.ts";

/** A judge says how good a table is for its player. Only the differences between its answers mean anything. */
export interface Judge<S> {
  /** With a `boost`, it answers as if the player's products won that many times as much. */
  worth(state: S, boost?: number): number;
}

/** This is what a game supplies so that a planner can weigh its actions. */
export interface Mind<S extends TableCore> {
  readonly controller: GameController<S>;
  readonly player: string;
  /** This judge is fast, because it combines what each product was once seen to do alone. */
  readonly rough: Judge<S>;
  /** This one has the engine play the whole loadout as it stands. A quick bot goes without it. */
  readonly careful: Judge<S> | undefined;
  /** Returns the table at the next moment at which a consumable can be used, if it cannot be used now. */
  later?(state: S): S | undefined;
  /** A fresh shelf is expected to multiply the winnings by this much, after paying for what is bought from it. */
  readonly rerollHope: number;
  /** This is true if the judges count the consumables that a player holds, as well as those that have been used. */
  readonly keepsItems?: boolean;
  /** Lists the ids of the few options of a long choice that are worth trying, if the game can tell. */
  likely?(choice: Choice): readonly string[] | undefined;
  /** The planner adds each product that it imagines gaining. */
  readonly imagined: Set<string>;
  /** The planner notes here what it would cost to sell each copy, by uid. The bot empties it when that goes stale. */
  readonly missed: Map<number, number>;
}

/** A course is an action with all that follows from it, such as making room for a product and moving it to a slot. */
export interface Course<S> {
  /** These stop at the first action with a random result, since the real result will call for other answers. */
  readonly actions: readonly Action[];
  readonly state: S;
  readonly isRandom: boolean;
}

export interface Verdict<S> extends Course<S> {
  readonly gain: number;
}

const MOST_OPTIONS = 13;
const MOST_FURTHER_OPTIONS = 5;
const MOST_ANSWERS = 5;
/** A careful bot imagines a course with a random result this many times. */
const SAMPLES = 3;
const MOST_WEIGHED = 2;
/** The careful judge skips a simple product if the rough one would refuse it even with this boost. */
const BENEFIT_OF_DOUBT = 1.12;

/** Weighs actions by playing them at an imagined table and judging what they leave. It knows no product. */
export class Planner<S extends TableCore> {
  readonly state: S;
  readonly judge: Judge<S>;
  private readonly mind: Mind<S>;
  private readonly start: Course<S>;
  private readonly salesNoticed = new Map<unknown, boolean>();
  private worthNow: number | undefined;
  /** A table that won a choice between courses is judged again as part of the whole, so its worth is kept. */
  private readonly roughWorths = new Map<S, number>();

  constructor(mind: Mind<S>, state: S) {
    this.mind = mind;
    this.state = state;
    this.judge = mind.careful ?? mind.rough;
    this.start = { actions: [], state, isRandom: false };
  }

  /** Returns how much better another table is than this one. */
  gainOf(state: S, boost?: number): number {
    this.worthNow ??= this.judge.worth(this.state);
    return this.judge.worth(state, boost) - this.worthNow;
  }

  /** Returns how much better another table is than this one, by the rough judge. */
  roughGainOf(state: S, boost?: number): number {
    const worth = boost === undefined ? this.roughWorth(state) : this.mind.rough.worth(state, boost);
    return worth - this.roughWorth(this.state);
  }

  private roughWorth(state: S): number {
    return remembered(this.roughWorths, state, () => this.mind.rough.worth(state));
  }

  /**
   * Weighs some actions, and returns the verdict on each that can be imagined. The careful judge is costly, so it is asked
   * only about those that the rough one likes best, and about products that the rough one cannot see at work.
   */
  weigh(actions: readonly Action[]): Map<Action, Verdict<S>> {
    const options = actions.flatMap((action) => {
      const samples = action.type !== "SELL" || this.isNoticed(action) ? this.samples(action) : [];
      return samples.length > 0
        ? { action, samples, ...this.verdict(samples, (state) => this.roughGainOf(state)) }
        : [];
    });
    const verdicts = new Map<Action, Verdict<S>>(options.map((option) => [option.action, option]));
    if (!this.mind.careful) return verdicts;
    let weighed = 0;
    for (const option of options.toSorted((a, b) => b.gain - a.gain)) {
      const { action, samples, state } = option;
      const isLikely = option.gain > 0 || this.roughGainOf(state, BENEFIT_OF_DOUBT) > 0;
      if (action.type === "SELL" || !this.isSimple(state) || (isLikely && weighed++ < MOST_WEIGHED))
        verdicts.set(
          action,
          this.verdict(samples, (each) => this.gainOf(each)),
        );
      else if (isLikely) verdicts.delete(action);
    }
    return verdicts;
  }

  /**
   * Says whether a sale does more than bring in the price. Any other is made only to make room, so it is not weighed. Only
   * the careful judge can see what the other copies make of a sale that they remember.
   */
  private isNoticed(sale: Action): boolean {
    const { controller, careful } = this.mind;
    const held = (state: S): Owned[] => this.seats(state).flatMap(possessions);
    const before = held(this.state);
    const sold = before.find(({ uid }) => uid === sale.uid);
    if (sold && controller.content.hooks.get("onLeave")?.has(sold.id)) return true;
    if (!careful || before.every(({ memory }) => memory === null)) return false;
    // A hidden memory is imagined as new, so a bot that counted on one would sell for the same gain again and again.
    const shown = ({ id, memory }: Owned): Json => shownMemory(controller.content.product(id).def, memory);
    // What remembers one sale at a seat is taken to remember any other there.
    return remembered(this.salesNoticed, sale.player, () => {
      const after = held(this.step(this.start, sale)?.state ?? this.state);
      return after.some((now) => before.some((then) => then.uid === now.uid && !sameJson(shown(then), shown(now))));
    });
  }

  /** Lists the courses that could begin with an action. If its result is random, it does so for several results. */
  private samples(action: Action): Course<S>[][] {
    const first = this.coursesFrom(this.start, action);
    const samples = [first];
    for (let sample = 1; first[0]?.isRandom && this.mind.careful && sample < SAMPLES; sample++) {
      const state = copyOf<TableCore>(this.state, { seed: imaginedSeed(sample + this.state.nextUid * SAMPLES) }) as S;
      samples.push(this.coursesFrom(copyOf(this.start, { state }), action));
    }
    return samples.filter((courses) => courses.length > 0);
  }

  private verdict(samples: readonly Course<S>[][], gainOf: (state: S) => number): Verdict<S> {
    const bests = samples.map((courses) => {
      const verdicts = courses.map(({ actions, state, isRandom }) => ({
        actions,
        state,
        isRandom,
        gain: gainOf(state),
      }));
      return highest(verdicts, ({ gain }) => gain) as Verdict<S>;
    });
    return { ...(bests[0] as Verdict<S>), gain: bests.reduce((sum, { gain }) => sum + gain, 0) / bests.length };
  }

  /** Returns a course with its new permanent moved to the first slot, if that is better. */
  placed(course: Course<S>): Course<S> {
    const moved = this.newCopies(course.state).flatMap(({ seat, item }) => this.moved(course, seat, item, [0]));
    return this.roughBest([course, ...moved]) ?? course;
  }

  /** Plays one more action of a course. */
  step({ actions, state, isRandom }: Course<S>, action: Action): Course<S> | undefined {
    const applied = tryAction(this.mind.controller, state, action);
    if (!applied) return undefined;
    for (const id of gainedIn(applied.events)) this.mind.imagined.add(id);
    const { streams } = applied.state;
    const drew =
      streams !== state.streams && Object.keys(streams).some((name) => streams[name] !== state.streams[name]);
    return { actions: isRandom ? actions : [...actions, action], state: applied.state, isRandom: isRandom || drew };
  }

  /** Lists the courses that move a copy to each of some other slots. */
  moved(course: Course<S>, seat: Seat, { uid }: Owned, places: Iterable<number>): Course<S>[] {
    const from = seat.loadout.slots.findIndex((item) => item.uid === uid);
    if (from < 0) return [];
    return [...new Set(places)].flatMap(
      (to) => (to !== from && this.step(course, { type: "MOVE_SLOT", player: seat.id, uid, to })) || [],
    );
  }

  roughBest(courses: readonly Course<S>[]): Course<S> | undefined {
    return courses.length === 1 ? courses[0] : highest(courses, ({ state }) => this.roughWorth(state));
  }

  seats(state: S = this.state): Seat[] {
    return seatsOf(state, this.mind.player);
  }

  private coursesFrom(from: Course<S>, action: Action): Course<S>[] {
    const taken = this.answered(this.step(from, action), MOST_ANSWERS);
    if (!taken) return [];
    const [gained] = this.newCopies(taken.state);
    return gained ? this.madeUseOf(taken, gained.seat, gained.item) : [taken];
  }

  private newCopies(state: S): { seat: Seat; item: Owned }[] {
    if (state.nextUid === this.state.nextUid) return [];
    return this.seats(state).flatMap((seat) =>
      possessions(seat).flatMap((item) => (item.uid >= this.state.nextUid ? { seat, item } : [])),
    );
  }

  /** Says whether each product that is new at a table does much the same alone as in company. */
  private isSimple(state: S): boolean {
    return this.newCopies(state).every(({ item }) => {
      const { luck, reads } = this.mind.controller.content.product(item.id).def;
      return !luck && !reads.includes("neighbours") && !reads.includes("owned");
    });
  }

  /** Answers the choices that a course has led to, each with the option that looks best. */
  private answered(course: Course<S> | undefined, answersLeft: number): Course<S> | undefined {
    const seat = course && this.seats(course.state).find(({ choice }) => choice);
    // A choice that the course did not bring about, such as the next one of a new stage, is for the real table.
    if (!course || !seat?.choice || answersLeft === 0 || this.stageOf(course.state) !== this.stageOf(this.state))
      return course;
    const answers: Action[] = this.optionsOf(seat.choice).map(({ id }) => ({
      type: "CHOOSE",
      player: seat.id,
      option: id,
    }));
    if (seat.choice.skippable) answers.push({ type: "CANCEL_CHOICE", player: seat.id });
    return this.roughBest(answers.flatMap((answer) => this.answered(this.step(course, answer), answersLeft - 1) ?? []));
  }

  private stageOf(state: S): number | undefined {
    return this.mind.controller.status(state).run?.stage;
  }

  /** Lists the options of a choice that are worth trying. To make room, that is the copy that would be missed least. */
  optionsOf(choice: Choice): readonly ChoiceOption[] {
    const { options } = choice;
    if (options.every(({ action }) => action.replace !== undefined)) {
      const weakest = highest(options, ({ action }) => -this.missed(action.replace as number));
      return weakest ? [weakest] : [];
    }
    const likely = this.mind.likely?.(choice);
    if (likely?.length) return options.filter(({ id }) => likely.includes(id));
    // The options multiply with each further target, so fewer of those are tried.
    const isFurther = ((options[0]?.action.targets as unknown[] | undefined)?.length ?? 0) > 1;
    const stride = Math.ceil(options.length / (isFurther ? MOST_FURTHER_OPTIONS : MOST_OPTIONS));
    return options.filter((_, at) => at % stride === 0);
  }

  private missed(uid: number): number {
    let loss = this.mind.missed.get(uid);
    if (loss === undefined) {
      const state = this.seats().reduce((each, { id }) => withSeat(each, id, { choice: null }), this.state);
      const sold = this.step(copyOf(this.start, { state }), { type: "SELL", player: this.mind.player, uid });
      loss = sold ? -this.gainOf(sold.state) : 0;
      this.mind.missed.set(uid, loss);
    }
    return loss;
  }

  /** Lists the ways to make use of a new copy, the likeliest first: to use it, move it to a slot, or sell it on. */
  private madeUseOf(course: Course<S>, seat: Seat, item: Owned): Course<S>[] {
    const { uid } = item;
    if (seat.holdings.items.includes(item)) {
      const use = { type: "USE_ITEM", player: seat.id, uid };
      const later = (): Course<S> | undefined => {
        const state = this.mind.later?.(course.state);
        return state && this.step(copyOf(course, { state }), use);
      };
      const used = this.answered(this.step(course, use) ?? later(), MOST_ANSWERS);
      // The bot only buys it now. It uses it when it next looks over its items.
      if (!used) return [course];
      const spent = copyOf(used, { actions: course.actions });
      return this.mind.keepsItems ? [this.roughBest([course, spent]) ?? course] : [spent];
    }
    const { slots } = seat.loadout;
    if (!slots.includes(item)) return [course];
    const { content } = this.mind.controller;
    const { copies, repeats, hooks } = content.product(item.id).def;
    const places = copies || repeats ? slots.keys() : this.mind.careful ? [0, slots.length - 1] : [];
    const courses = [this.roughBest([course, ...this.moved(course, seat, item, places)]) ?? course];
    if (!this.mind.careful) return courses;
    // Only the careful judge can see what a product does to the one beside it, so it is also shown other orders.
    const actsOnNeighbours = ({ id }: Owned): boolean => {
      const { def } = content.product(id);
      return def.reads.includes("neighbours") && def.hooks.length > 1;
    };
    const actor = slots.findLastIndex(actsOnNeighbours);
    if (actor >= 0)
      courses.push(...this.moved(course, seat, item, slots[actor] === item ? slots.keys() : [actor, actor + 1]));
    const sold = hooks.includes("onLeave") && this.step(course, { type: "SELL", player: seat.id, uid });
    return sold ? [...courses, sold] : courses;
  }
}
