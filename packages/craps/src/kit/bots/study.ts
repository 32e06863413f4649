import { copyOf, findSeat, inFoldOrder, type Loadout, type Owned } from "@boxman/engine";
import {
  imaginedSeed,
  inEffect,
  lastingCopies,
  loadoutOf,
  Notebook,
  remembered,
  SOLO_SLOTS,
  withoutFaults,
  withSeat,
} from "@boxman/engine/kit";
import type { Bet, RuleBook } from "../../bets/rule-book.ts";
import type { Faces } from "../../dice/faces.ts";
import type { Limits } from "../../round/placing.ts";
import { targetOf } from "../../run/ante-target.ts";
import { LEVEL_BET, levelableBets, levelCost, levelsLeft } from "../../run/levels.ts";
import { isInRun, limitsOf } from "../../run/terms.ts";
import { bookOf } from "../../table/rules.ts";
import type { CrapsSeat, RunState, TableState } from "../../table/state.ts";
import { combineOdds, type DiceOdds, measureDice } from "./dice-odds.ts";
import { COMBINATIONS, type Controller } from "./imagined-rolls.ts";
import { type Line, linesOf } from "./income.ts";
import { chainPay, overlaid } from "./pay.ts";
import { type Outlook, Rehearsal } from "./rehearsal.ts";
import { Shapes } from "./shapes.ts";
import { buildsAmong, type CrapsWay, layoutsOf } from "./way.ts";

const STUDENT = "student";
const SOLO_ROLLS = 3 * COMBINATIONS;
/** A product is rehearsed alone once for each band of this many antes. */
const ANTES_ALIKE = 3;
const MOST_LEVELS = 200;

type Copy = Pick<Owned, "id" | "targets">;

const studies = new WeakMap<RuleBook, Study>();

const keyOf = ({ id, targets }: Copy): string => (targets ? `${id} ${targets}` : id);

export function diceKey(items: readonly Copy[], faces: Faces | undefined): string {
  const key = items.length === 1 ? keyOf(items[0] as Copy) : items.map(keyOf).join();
  return faces ? `${key} ${faces}` : key;
}

/**
 * Holds what bots have learnt of one profile at a table of their own, such as what each product does alone. Nothing here
 * depends on any run, so one study serves them all.
 */
export class Study {
  readonly book: RuleBook;
  readonly shapes: Shapes;
  readonly notes: Notebook;
  private readonly controller: Controller;
  private readonly bets: readonly Bet[];
  private readonly table: TableState;
  private readonly ladders: (readonly number[])[] = [];
  private readonly kept = new Map<string, unknown>();
  private readonly lineSets = new Map<readonly Bet[], readonly Line[]>();
  private readonly targets: number[] = [];
  private readonly usualLimits: Limits[] = [];

  static of(controller: Controller, state: Pick<TableState, "ruleSet">): Study {
    const book = bookOf(controller.table(state as TableState));
    const study = studies.get(book) ?? new Study(controller, book);
    studies.set(book, study);
    return study;
  }

  private constructor(controller: Controller, book: RuleBook) {
    this.controller = controller;
    this.book = book;
    // A bonus bet is decided too seldom for a rehearsal to tell what it is worth.
    this.bets = book.bets.filter((bet) => bet.family !== "bonus" && isInRun(controller.rules.settings, bet));
    this.shapes = new Shapes(book);
    this.notes = new Notebook(controller.content, `craps ${book.ruleSet}`);
    const opened = controller.open({ seed: imaginedSeed(0), rules: book.ruleSet }, STUDENT, "free");
    if (!opened.ok) throw new RangeError(opened.message);
    this.table = opened.state;
  }

  /** Returns a run at some ante, with no boss, in which the bettor holds only some new copies. */
  tableAt(ante: number, items: readonly Copy[], betLevels: RunState["betLevels"] = {}): TableState {
    const { content, rules } = this.controller;
    const { settings } = rules;
    const run: RunState = {
      ante,
      target: this.target(ante),
      betLevels,
      shop: null,
      boss: null,
      nextBoss: null,
      bossesSeen: [],
      sevenOuts: 0,
      sevenOutsAllowed: settings.run.sevenOuts || null,
      extraSevenOuts: 0,
      rolls: 0,
      score: 0,
      won: false,
      ended: null,
    };
    return withSeat(copyOf(this.table, { run }), STUDENT, { loadout: loadoutOf(content, items, SOLO_SLOTS) });
  }

  /** Returns what is kept under a key, making it first if need be. */
  once<T>(key: string, make: () => T): T {
    return remembered(this.kept, key, make) as T;
  }

  layouts(name: CrapsWay["bets"]): readonly (readonly Bet[])[] {
    return this.once(name, () => layoutsOf(name, this.bets, this.controller.rules.settings.run.refuseOpposing));
  }

  lines(bets: readonly Bet[]): readonly Line[] {
    const lines = this.lineSets.get(bets) ?? linesOf(bets);
    this.lineSets.set(bets, lines);
    return lines;
  }

  target(ante: number): number {
    this.targets[ante] ??= targetOf(this.controller.rules.settings, ante);
    return this.targets[ante];
  }

  /** Returns the limits of an ante with no boss. */
  limits(ante: number): Limits {
    this.usualLimits[ante] ??= limitsOf(this.controller.rules.settings, ante);
    return this.usualLimits[ante];
  }

  get mostBets(): number {
    return this.controller.rules.settings.run.mostBets || Number.POSITIVE_INFINITY;
  }

  get lastAnte(): number {
    return this.controller.rules.settings.run.lastAnte || Number.POSITIVE_INFINITY;
  }

  /** Returns how many levels may still be bought in a run's blind, or in a new one. */
  levelsLeft(run: Pick<RunState, "levelsBought"> = {}): number {
    return levelsLeft(this.controller.rules.settings, run) ?? Number.POSITIVE_INFINITY;
  }

  /** Lists what it costs in all to raise a bet from level 1 to each level that an ante allows. Level 1 is at index 0. */
  ladder(ante: number): readonly number[] {
    this.ladders[ante] ??= this.climb(ante);
    return this.ladders[ante];
  }

  private climb(ante: number): number[] {
    const [bet] = levelableBets(this.controller.table(this.table)) as [Bet];
    const totals = [0];
    for (let level = 1; level < MOST_LEVELS; level++) {
      const state = this.tableAt(ante, [], { [bet.id]: level });
      const table = this.controller.table(state);
      const price = levelCost(table, state.run as RunState, bet);
      const buyer = { ...(findSeat(state, STUDENT) as CrapsSeat), ledger: { balance: price, positions: [] } };
      if (LEVEL_BET.refuse?.(table, { type: "LEVEL_BET", betId: bet.id }, buyer)) break;
      totals.push((totals.at(-1) as number) + price);
    }
    return totals;
  }

  /** Returns the odds of some dice, once some products have had their way with them. */
  odds(items: readonly Copy[], faces: Faces | undefined): DiceOdds {
    return this.notes.find(
      diceKey(items, faces),
      () => items.map(({ id }) => id),
      () =>
        withoutFaults(copyOf(this.tableAt(1, items), faces ? { faces } : {}), (state) =>
          measureDice(this.controller, withSeat(state, STUDENT, { ledger: { balance: 1, positions: [] } }), STUDENT),
        ),
    );
  }

  /** Does the same from what each of the products does alone. */
  roughOdds(bets: readonly Bet[], items: readonly Owned[], faces: Faces | undefined): DiceOdds {
    const each = inEffect(this.controller.content, items).map((item) => this.odds([item], undefined));
    return combineOdds(bets, this.odds([], undefined), faces ? [this.odds([], faces), ...each] : each);
  }

  /** Combines what each product of a loadout does alone. The copies in `muted` are silent in this blind only. */
  roughOutlook(bets: readonly Bet[], loadout: Loadout, muted: readonly number[], ante: number): Outlook {
    const band = ante - ((ante - 1) % ANTES_ALIKE) + 1;
    const bare = this.solo(undefined, band);
    const soloOf = (item: Owned): Outlook => this.solo(item, band);
    const lasting = lastingCopies(loadout);
    const later = inEffect(this.controller.content, lasting).map(soloOf);
    const isSame = muted.length === 0 && loadout.preparations.length === 0 && !loadout.rules?.length;
    const now = isSame ? later : inEffect(this.controller.content, inFoldOrder(loadout), muted).map(soloOf);
    type Figure = "cashPerRoll" | "nextCash" | "laterCash" | "sevenOuts" | "rescue" | "reprieve";
    const sum = (solos: readonly Outlook[], name: Figure): number =>
      solos.reduce((total, solo) => total + solo[name] - bare[name], bare[name]);
    return {
      now: chainPay(
        bets,
        bare.now,
        now.map((solo) => solo.now),
      ),
      later: chainPay(
        bets,
        bare.later,
        later.map((solo) => solo.later),
      ),
      cashPerRoll: sum(now, "cashPerRoll"),
      nextCash: sum(now, "nextCash"),
      laterCash: sum(later, "laterCash"),
      sevenOuts: sum(later, "sevenOuts"),
      power: later.reduce((power, solo) => (power * solo.power) / bare.power, 1),
      rescue: sum(now, "rescue"),
      reprieve: Math.min(1, sum(now, "reprieve")),
      faces: undefined,
      gained: now.flatMap(({ gained }) => gained).concat(isSame ? [] : later.flatMap(({ gained }) => gained)),
    };
  }

  private solo(item: Copy | undefined, ante: number): Outlook {
    return this.notes.find(
      `${ante} ${item ? keyOf(item) : ""}`,
      () => (item ? [item.id] : []),
      () => {
        const level = Math.ceil(this.ladder(ante).length / 4);
        const levels = Object.fromEntries(this.book.bets.flatMap((bet) => (bet.level ? [[bet.level, level]] : [])));
        const { bets } = this;
        return withoutFaults(this.tableAt(ante, item ? [item] : [], levels), (state) => {
          const outlook = new Rehearsal(this.controller, state, bets, SOLO_ROLLS).outlook();
          if (!item || !this.controller.content.product(item.id).def.reads.includes("layout")) return outlook;
          // A product that looks at the layout is shown each build's bets by themselves.
          const now = buildsAmong(bets).reduceRight(
            (pay, build) => overlaid(pay, new Rehearsal(this.controller, state, build, COMBINATIONS).pay().pay, build),
            outlook.now,
          );
          return copyOf(outlook, { now, later: now });
        });
      },
    );
  }
}
