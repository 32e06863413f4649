import { copyOf, findSeat, inFoldOrder, type Owned, type ProductDef } from "@boxman/engine";
import { highest, loadoutKey, remembered, withoutFaults } from "@boxman/engine/kit";
import type { Bet } from "../../bets/rule-book.ts";
import type { Faces } from "../../dice/faces.ts";
import type { CrapsSeat, RunState, TableState } from "../../table/state.ts";
import type { DiceOdds } from "./dice-odds.ts";
import { Forecast, type PresentBlind, type Prognosis, type Viewpoint, withoutBoss } from "./forecast.ts";
import { COMBINATIONS } from "./imagined-rolls.ts";
import type { Line } from "./income.ts";
import { grownAs, overlaid, type Pay } from "./pay.ts";
import { planOf } from "./plan.ts";
import { type Outlook, Rehearsal } from "./rehearsal.ts";
import { buildOf } from "./way.ts";

const ROLL_HOOKS = ["onPostResolve", "status"];
const MOST_REHEARSED = 8;
/** The bets that are really to be made are worked out from this many rolls. */
const PLANNING_ROLLS = 3 * COMBINATIONS;

const betsOf = (lines: readonly Line[]): Bet[] =>
  lines.flatMap(({ bets, odds }) => [...bets, ...odds]).sort((a, b) => a.index - b.index);

/** Says whether what a product does between blinds may depend on the others. */
const isSociable = ({ hooks, reads }: ProductDef): boolean =>
  hooks.includes("onLeave") || (reads.includes("neighbours") && hooks.some((hook) => !ROLL_HOOKS.includes(hook)));

/** Has the engine play the whole loadout on the bets that the bot would make with it, and so sees products combine. */
export class CarefulForecast extends Forecast {
  private readonly rough: Forecast;
  private readonly rehearsed = new Map<string, Prognosis & { readonly bets: readonly Bet[] }>();
  private readonly rounds = new Map<string, Prognosis>();

  constructor(view: Viewpoint, rough: Forecast) {
    super(view);
    this.rough = rough;
  }

  override blind(state: TableState, outlook?: Prognosis): PresentBlind {
    if (outlook) return super.blind(state, outlook);
    const usual = this.outlook(state);
    return super.blind(state, copyOf<Prognosis>(usual, { now: this.payOn(state, usual, PLANNING_ROLLS) }));
  }

  protected override diceOdds(benders: readonly Owned[], faces: Faces | undefined): DiceOdds {
    const { controller, study } = this.view;
    const hasLuck = benders.some(({ id }) => controller.content.product(id).def.luck);
    return hasLuck ? study.odds(benders, faces) : super.diceOdds(benders, faces);
  }

  protected override prepared(state: TableState, lasting: TableState): Prognosis {
    const usual = this.outlook(lasting);
    return remembered(this.rounds, loadoutKey((findSeat(state, state.host) as CrapsSeat).loadout), () =>
      copyOf<Prognosis>(usual, { now: this.payOn(state, usual, COMBINATIONS) }),
    );
  }

  override outlook(state: TableState): Prognosis & { readonly bets: readonly Bet[] } {
    const { ante, boss } = state.run as RunState;
    const { loadout } = findSeat(state, state.host) as CrapsSeat;
    return remembered(this.rehearsed, `${ante} ${boss} ${loadoutKey(loadout)}`, () => {
      const rough = this.rough.outlook(state);
      const tried = this.layouts(state, rough).map(({ lines, only }) => {
        const bets = betsOf(lines);
        const seen = this.holds(state, isSociable)
          ? this.rehearse(state, bets, COMBINATIONS, (rehearsal) => rehearsal.outlook())
          : this.rollsOnly(state, bets, rough);
        for (const id of seen.gained) this.view.imagined.add(id);
        const [now, later] = [overlaid(rough.now, seen.now, bets), overlaid(rough.later, seen.later, bets)];
        return Object.assign(seen, { now, later, bets, only });
      });
      return (tried.length === 1 ? tried[0] : highest(tried, (each) => this.reach(state, each))) as (typeof tried)[0];
    });
  }

  /** Rehearses only the rolls. What the products do between blinds, and how they grow, is taken from what each does alone. */
  private rollsOnly(state: TableState, bets: readonly Bet[], rough: Outlook): Outlook {
    const payAt = (table: TableState): Pay => this.rehearse(table, bets, COMBINATIONS, (each) => each.pay().pay);
    const now = payAt(state);
    if (!state.run?.boss) return copyOf(rough, { now, later: grownAs(now, rough.now, rough.later, bets) });
    const bossless = withoutBoss(state);
    return copyOf(rough, {
      now,
      later: grownAs(payAt(bossless), this.rough.outlook(bossless).now, rough.later, bets),
    });
  }

  private holds(state: TableState, test: (def: ProductDef) => boolean): boolean {
    const { content } = this.view.controller;
    const { loadout } = findSeat(state, state.host) as CrapsSeat;
    return inFoldOrder(loadout).some(({ id }) => test(content.product(id).def));
  }

  /** Lists the layouts to try. If a product looks at the layout, they include the best line alone and its whole build. */
  private layouts(state: TableState, rough: Prognosis): { lines: readonly Line[]; only: Prognosis["only"] }[] {
    const { bets } = this.view;
    const blind = this.rough.blind(state, rough);
    // A line that is worth its next level is tried even if none can be bought yet.
    const ladder = copyOf(blind.ladder, { left: blind.ladder.left + 1 });
    const lines = planOf(copyOf(blind, { ladder }), this.breadth).lines.slice(0, MOST_REHEARSED);
    const [best] = lines;
    const usual = { lines: best ? lines : this.lines.slice(0, MOST_REHEARSED), only: undefined };
    if (!best || !this.holds(state, ({ reads }) => reads.includes("layout"))) return [usual];
    const build = buildOf(best.bets[0] as Bet, bets);
    const kin = this.lines.filter((line) => build.includes(line.bets[0] as Bet));
    return [usual, ...(kin.length > 1 ? [[best], kin] : [[best]]).map((only) => ({ lines: only, only }))];
  }

  private payOn(state: TableState, { now, bets }: { now: Pay; bets: readonly Bet[] }, rolls: number): Pay {
    return overlaid(
      now,
      this.rehearse(state, bets, rolls, (rehearsal) => rehearsal.pay().pay),
      bets,
    );
  }

  private rehearse<T>(state: TableState, bets: readonly Bet[], rolls: number, measure: (each: Rehearsal) => T): T {
    const { controller, seed } = this.view;
    return withoutFaults(copyOf(state, { seed }), (each) => measure(new Rehearsal(controller, each, bets, rolls)));
  }
}
