import { findSeat, inFoldOrder, type Owned } from "@boxman/engine";
import { changed, highest, loadoutKey, remembered, withoutFaults } from "@boxman/engine/kit";
import type { Bet } from "../../bets/rule-book.ts";
import type { Faces } from "../../dice/faces.ts";
import type { CrapsSeat, RunState, TableState } from "../../table/state.ts";
import type { DiceOdds } from "./dice-odds.ts";
import { Forecast, type PresentBlind, type Prognosis, type Viewpoint } from "./forecast.ts";
import { COMBINATIONS } from "./imagined-rolls.ts";
import type { Line } from "./income.ts";
import { overlaid, type Pay } from "./pay.ts";
import { planOf } from "./plan.ts";
import { Rehearsal } from "./rehearsal.ts";
import { buildOf } from "./way.ts";

const MOST_REHEARSED = 8;
/** The bets that are really to be made are worked out from this many rolls. */
const PLANNING_ROLLS = 3 * COMBINATIONS;

const betsOf = (lines: readonly Line[]): Bet[] =>
  lines.flatMap(({ bets, odds }) => [...bets, ...odds]).sort((a, b) => a.index - b.index);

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
    return super.blind(state, changed<Prognosis>(usual, { now: this.payOn(state, usual, PLANNING_ROLLS) }));
  }

  protected override diceOdds(benders: readonly Owned[], faces: Faces | undefined): DiceOdds {
    return this.view.study.odds(benders, faces);
  }

  protected override prepared(state: TableState, lasting: TableState): Prognosis {
    const usual = this.outlook(lasting);
    return remembered(this.rounds, loadoutKey((findSeat(state, state.host) as CrapsSeat).loadout), () =>
      changed<Prognosis>(usual, { now: this.payOn(state, usual, COMBINATIONS) }),
    );
  }

  override outlook(state: TableState): Prognosis & { readonly bets: readonly Bet[] } {
    const { ante, boss } = state.run as RunState;
    const { loadout } = findSeat(state, state.host) as CrapsSeat;
    return remembered(this.rehearsed, `${ante} ${boss} ${loadoutKey(loadout)}`, () => {
      const rough = this.rough.outlook(state);
      const tried = this.layouts(state, rough).map(({ lines, only }) => {
        const bets = betsOf(lines);
        const seen = this.rehearse(state, bets, COMBINATIONS, (rehearsal) => rehearsal.outlook());
        for (const id of seen.gained) this.view.imagined.add(id);
        const [now, later] = [overlaid(rough.now, seen.now, bets), overlaid(rough.later, seen.later, bets)];
        return Object.assign(seen, { now, later, bets, only });
      });
      return (tried.length === 1 ? tried[0] : highest(tried, (each) => this.reach(state, each))) as (typeof tried)[0];
    });
  }

  /** Lists the layouts to try. If a product looks at the layout, they include the best line alone and its whole build. */
  private layouts(state: TableState, rough: Prognosis): { lines: readonly Line[]; only: Prognosis["only"] }[] {
    const { controller, bets } = this.view;
    const blind = this.rough.blind(state, rough);
    // A line that is worth its next level is tried even if none can be bought yet.
    const ladder = changed(blind.ladder, { left: blind.ladder.left + 1 });
    const lines = planOf(changed(blind, { ladder }), this.breadth).lines.slice(0, MOST_REHEARSED);
    const [best] = lines;
    const { loadout } = findSeat(state, state.host) as CrapsSeat;
    const usual = { lines: best ? lines : this.lines.slice(0, MOST_REHEARSED), only: undefined };
    if (!best || !inFoldOrder(loadout).some(({ id }) => controller.content.product(id).def.reads.includes("layout")))
      return [usual];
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
    return withoutFaults(changed(state, { seed }), (each) => measure(new Rehearsal(controller, each, bets, rolls)));
  }
}
