import { copyOf } from "@boxman/engine";
import { highest, imaginedSeed, Planner, tryAction, withSeat } from "@boxman/engine/kit";
import type { Bet } from "../../bets/rule-book.ts";
import type { TableState } from "../../table/state.ts";
import { Forecast } from "./forecast.ts";
import type { Controller } from "./imagined-rolls.ts";
import { mindOf } from "./mind.ts";
import { gainAt } from "./plan.ts";
import type { Study } from "./study.ts";
import type { CrapsWay } from "./way.ts";

/** Products are appraised at the start of this ante, by a bettor who has this share of the last target left. */
export const APPRAISED_AT = 2;
const CASH = 0.8;
/** A judge's answer to this boost gives the scale on which its other answers are read. */
const BOOST = 1.25;
/** A bot that plays a core's bets keeps to this many lines. */
const SUITED_LINES = 7;

/** Says what each product is worth to a bettor who has some core and nothing else. One appraisal serves every run. */
export class Appraisal {
  readonly bets: readonly Bet[];
  private readonly key: string;
  private readonly controller: Controller;
  private readonly study: Study;
  private readonly way: CrapsWay;
  private readonly table: TableState;
  private readonly owned: readonly string[];

  /** With no `bets`, it plays those that suit the core. */
  static of(controller: Controller, study: Study, way: CrapsWay, core?: string, bets?: readonly Bet[]): Appraisal {
    const key = `${JSON.stringify(way)} ${bets && study.layouts(way.bets).indexOf(bets)} ${core}`;
    return study.once(key, () => new Appraisal(key, controller, study, way, core ? [core] : [], bets));
  }

  private constructor(
    key: string,
    controller: Controller,
    study: Study,
    way: CrapsWay,
    owned: readonly string[],
    bets: readonly Bet[] | undefined,
  ) {
    this.key = key;
    this.controller = controller;
    this.study = study;
    this.way = way;
    this.owned = owned;
    const empty = copyOf(study.tableAt(APPRAISED_AT, []), { rig: { draws: [] } });
    const player = empty.host as string;
    const granted = owned.reduce(
      (state, productId) => tryAction(controller, state, { type: "GRANT_PRODUCT", player, productId })?.state ?? state,
      withSeat(empty, player, { ledger: { balance: Math.ceil(CASH * study.target(APPRAISED_AT - 1)), positions: [] } }),
    );
    this.table = copyOf(granted, { seats: granted.seats.map((seat) => copyOf(seat, { choice: null })) });
    this.bets = bets ?? this.suitedBets();
  }

  /** Returns a product's worth, and the products that it was seen to bring. */
  of(productId: string): { readonly worth: number; readonly gained: readonly string[] } {
    return this.study.notes.find(
      `${this.key} ${productId}`,
      () => [...this.owned, productId],
      () => {
        const { controller, study, way, bets, table } = this;
        const imagined = new Set<string>();
        const view = { controller, study, way, bets, ante: APPRAISED_AT, seed: imaginedSeed(0), imagined };
        const planner = new Planner(mindOf(view, table.host as string, false), table);
        const [verdict] = planner.weigh([{ type: "GRANT_PRODUCT", player: table.host as string, productId }]).values();
        const worth = ((verdict?.gain ?? 0) * Math.log(BOOST)) / planner.gainOf(table, BOOST);
        return { worth: worth || 0, gained: [...imagined] };
      },
    );
  }

  /** Lists the bets of the few lines, all on one side, that make most once they have a level. */
  private suitedBets(): Bet[] {
    const { controller, study, way, table } = this;
    const sides = study.layouts("either").map((bets) => {
      const view = {
        controller,
        study,
        way,
        bets,
        ante: APPRAISED_AT,
        seed: imaginedSeed(0),
        imagined: new Set<string>(),
      };
      const blind = new Forecast(view).blind(table);
      const rated = blind.incomes.map((income) => ({ line: income.line, gain: gainAt(income, 2, blind) }));
      return rated.sort((a, b) => b.gain - a.gain).slice(0, SUITED_LINES);
    });
    const best = highest(sides, (lines) => lines.reduce((sum, { gain }) => sum + gain, 0)) ?? [];
    return best.flatMap(({ line }) => [...line.bets, ...line.odds]);
  }
}
