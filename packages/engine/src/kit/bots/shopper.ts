import { mutedAt } from "../../ownership/muted.ts";
import type { Move } from "../../table/action.ts";
import type { Action, TableCore } from "../../table/state.ts";
import type { BotSeat } from "../bot.ts";
import { remembered } from "./imagine.ts";
import { type Course, type Mind, Planner, type Verdict } from "./planner.ts";
import { attempt, highest, openMoves, type Play } from "./script.ts";

/** These settings of a way of playing mean the same in every game. */
export interface ShoppingWay {
  /** This is how much the stages to come count beside the present one. At 0 the bot buys nothing. */
  readonly foresight: number;
  readonly rerolls: number;
}

/** Products that restock the shelf could keep a bot in the shop for ever. */
const MOST_DEALS = 30;
/** A smaller gain than this is a rounding error. */
const LEAST_GAIN = 1e-9;
const WORTH_MOVING = 1e-4;

const nameOf = ({ type, productId, uid, actionId }: Action): string => `${type} ${productId ?? uid ?? actionId}`;

/** Handles products for a bot of any game: it answers choices, buys, uses, sells, rerolls and reorders. */
export class Shopper<S extends TableCore> {
  protected readonly mind: Mind<S>;
  protected readonly seat: BotSeat<unknown>;
  private readonly imagine: () => S;
  /** A button is weighed once in each stage, unless its label changes. */
  private readonly isHarmless = new Map<string, boolean>();

  /** `imagine` returns the table as it is now, with imagined secrets. */
  constructor(mind: Mind<S>, seat: BotSeat<unknown>, imagine: () => S) {
    this.mind = mind;
    this.seat = seat;
    this.imagine = imagine;
  }

  /** Answers every choice that is open. */
  *answer(): Play {
    while (this.seat.moves(["CHOOSE"]).length > 0) yield* this.answerOne();
  }

  protected *answerOne(): Play {
    const { seat } = this;
    const planner = new Planner(this.mind, this.imagine());
    const choice = planner.seats().find((each) => each.choice)?.choice;
    const worthTrying = choice ? planner.optionsOf(choice).map(({ id }) => id) : [];
    const options = openMoves(seat, "CHOOSE");
    const tried = options.filter(({ action }) => worthTrying.includes(String(action.option)));
    // Going back would only bring the question before this one again.
    const cancel = openMoves(seat, "CANCEL_CHOICE");
    const best = this.best(planner, choice?.previous ? tried : [...tried, ...cancel]);
    if (best) yield* this.follow(best);
    else yield ((options[0] ?? cancel[0]) as Move).action;
  }

  /** Makes the best of some types of move, for as long as any does some good. */
  *improve(types: readonly string[]): Play {
    const refused = new Set<string>();
    for (let deals = 0; deals < MOST_DEALS; deals++) {
      const moves = openMoves(this.seat, ...types).filter(({ action }) => !refused.has(nameOf(action)));
      if (moves.length === 0) return;
      const before = refused.size;
      const best = this.best(new Planner(this.mind, this.imagine()), moves, refused);
      if (best && best.gain >= LEAST_GAIN) {
        yield* this.follow(best);
        yield* this.answer();
      } else if (refused.size === before) return;
    }
  }

  /** Uses each consumable that does some good now. */
  *useItems(): Play {
    yield* this.improve(["USE_ITEM"]);
  }

  /**
   * Presses one of the buttons that products have added, unless it does harm. Says whether it pressed one. What lasts
   * for a single roll or card hardly shows in a rehearsal, and a free button is there to be pressed.
   */
  *pressButtons(): Play<boolean> {
    const harmless = openMoves(this.seat, "TABLE_ACTION").find(({ action, label }) =>
      remembered(this.isHarmless, `${nameOf(action)} ${label}`, () => {
        const planner = new Planner(this.mind, this.imagine());
        const pressed = planner.step({ actions: [], state: planner.state, isRandom: false }, action);
        // A button that rests on a hidden memory cannot be imagined.
        return !pressed || planner.roughGainOf(pressed.state) > -LEAST_GAIN;
      }),
    );
    if (harmless) yield harmless.action;
    return harmless !== undefined;
  }

  /** Buys and uses whatever is worth more than it costs, and rerolls while a fresh shelf is worth its price. */
  *shop(types: readonly string[], { foresight, rerolls }: ShoppingWay): Play {
    if (foresight === 0) return;
    for (let rerolled = 0; ; rerolled++) {
      yield* this.improve(types);
      const [reroll] = rerolled < rerolls ? openMoves(this.seat, "REROLL_SHOP") : [];
      if (!reroll) return;
      const planner = new Planner(this.mind, this.imagine());
      const after = planner.step({ actions: [], state: planner.state, isRandom: false }, reroll.action);
      if (!after || planner.roughGainOf(after.state, this.mind.rerollHope) <= 0) return;
      yield reroll.action;
      yield* this.answer();
    }
  }

  /** Puts the slots in a better order, one move at a time. A quick bot does so only if a rule has silenced one. */
  *reorder(): Play {
    const { careful, controller } = this.mind;
    for (let moves = 0; moves < MOST_DEALS; moves++) {
      const planner = new Planner(this.mind, this.imagine());
      const { state } = planner;
      const start = { actions: [], state, isRandom: false };
      const table = controller.table(state);
      const seats = planner.seats().filter((seat) => careful || mutedAt(table, seat).length > 0);
      const likeliest = planner.roughBest(
        seats.flatMap((seat) => {
          const { slots } = seat.loadout;
          const muted = mutedAt(table, seat);
          const places = slots.flatMap(({ uid }, at) =>
            at === 0 || at === slots.length - 1 || muted.includes(uid) ? at : [],
          );
          return slots.flatMap((item) => planner.moved(start, seat, item, places));
        }),
      );
      if (!likeliest || planner.roughGainOf(likeliest.state) < WORTH_MOVING) return;
      if (planner.gainOf(likeliest.state) < LEAST_GAIN) return;
      if (!(yield* attempt(this.seat, likeliest.actions[0] as Action))) return;
    }
  }

  private best(planner: Planner<S>, moves: readonly Move[], refused?: Set<string>): Verdict<S> | undefined {
    const verdicts = planner.weigh(moves.map(({ action }) => action));
    for (const [action, { gain }] of verdicts) if (gain < LEAST_GAIN) refused?.add(nameOf(action));
    const best = highest(verdicts.values(), ({ gain }) => gain);
    // A quick bot thinks about a product's slot only once it has settled on that product.
    return best && best.gain > 0 && !this.mind.careful ? { ...best, ...planner.placed(best), gain: best.gain } : best;
  }

  /** Takes a course's actions, as far as the real table goes the same way. */
  private *follow({ actions }: Course<S>): Play {
    for (const action of actions) if (!(yield* attempt(this.seat, action))) return;
  }
}
