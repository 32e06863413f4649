import {
  type Action,
  admitProduct,
  admitRule,
  type Catalog,
  findSeat,
  type Mode,
  type Move,
  type Played,
  type Profile,
  type Refused,
  type Step,
  splitProduct,
} from "@boxman/engine";
import { type CrapsController, craps } from "../src/game.ts";
import type { CrapsEvent } from "../src/table/events.ts";
import type { CrapsSeat, RunState, TableState } from "../src/table/state.ts";
import type { CrapsView } from "../src/table/view.ts";

/** A row with whatever a test does not care about filled in. */
export type Row = { readonly id: string } & Record<string, unknown>;

export function catalogOf(products: readonly Row[] = [], rules: readonly Row[] = []): Catalog {
  const split = rules.map((row) => splitProduct("t", "craps", { name: row.id, text: "A test.", ...row }));
  return {
    products: products.map((row) =>
      admitProduct(craps, "t", { name: row.id, text: "A test.", kind: "permanent", ...row }),
    ),
    rules: split.map(({ row }) => admitRule(craps, row)),
    ruleHandlers: Object.fromEntries(split.map(({ row, handlers }) => [row.id, handlers])),
  };
}

/** Numbers that tests rely on, whatever the standard profile is tuned to. */
export const PLAIN_RUN: Profile = {
  "craps.run.bankroll": 1000,
  "craps.run.initialTarget": 2000,
  "craps.run.anteMultiplier": 2,
  "craps.run.lastAnte": 0,
  "craps.run.sevenOuts": 0,
  "craps.run.reward": 0,
  "craps.run.rewardShare": 0,
  "craps.run.maxBet": 0,
  "craps.run.refuseOpposing": false,
  "craps.run.levelsPerAnte": 0,
  "craps.run.cores": 3,
  "craps.run.shooterPicks": 3,
  "craps.shop.chips": 3,
  "craps.shop.items": 2,
  "craps.shop.rerollCost": 50,
  "craps.shop.rerollStep": 25,
  "craps.shop.priceMultiplier": 1,
  "craps.boss.every": 0,
  "craps.table.centreMaxBet": 100,
};

export interface TestOptions {
  readonly products?: readonly Row[];
  readonly bosses?: readonly Row[];
  readonly profile?: Profile;
  readonly mode?: Mode;
  readonly rules?: string;
  readonly seed?: string;
  readonly rigged?: boolean;
}

/** A development table hosted by Ann, which keeps its own state and events. */
export class TestTable {
  readonly controller: CrapsController;
  state: TableState;
  /** Of the last action. */
  events: CrapsEvent[] = [];
  readonly log: CrapsEvent[] = [];
  readonly steps: Step[] = [];

  constructor({ products, bosses, profile, mode = "free", rules, seed = "test", rigged = true }: TestOptions = {}) {
    this.controller = craps.controller(catalogOf(products, bosses), { ...PLAIN_RUN, ...profile });
    this.state = this.take(this.controller.open({ seed, rules, rigged }, "ann", mode));
  }

  get run(): RunState {
    return this.state.run as RunState;
  }

  seat(id = "ann"): CrapsSeat {
    return findSeat(this.state, id) as CrapsSeat;
  }

  bankroll(id = "ann"): number {
    return this.seat(id).ledger.balance;
  }

  view(player = "ann"): CrapsView {
    return this.controller.view(this.state, player).view;
  }

  moves(type: string, player = "ann"): readonly Move[] {
    return this.controller.moves(this.state, player, [type]);
  }

  /** Plays an action, as Ann unless it names a player, and throws if it is refused. */
  do(type: string, fields: Omit<Action, "type"> = {}): this {
    this.take(this.controller.play(this.state, { type, player: "ann", ...fields }));
    return this;
  }

  /** Why an action is refused. It throws if the action would apply. */
  refusal(type: string, fields: Omit<Action, "type"> = {}): Refused {
    const played = this.controller.play(this.state, { type, player: "ann", ...fields });
    if (played.ok) throw new Error(`${type} was not refused.`);
    return played;
  }

  join(player: string, role = "bettor", bankroll?: number): this {
    return this.do("JOIN_TABLE", { player, role, bankroll });
  }

  grant(...names: string[]): this {
    for (const name of names) this.do("GRANT_PRODUCT", { productId: `t/${name}` });
    return this;
  }

  bet(betId: string, amount: number, player = "ann"): this {
    return this.nextRound().do("PLACE_BET", { betId, amount, player });
  }

  roll(a: number, b: number, fields: Omit<Action, "type"> = {}): this {
    return this.nextRound()
      .do("FORCE_DICE", { dice: [[a, b]] })
      .do("ROLL", fields);
  }

  /** Wins a pass bet on the come-out. */
  win(amount: number): this {
    return this.bet("pass", amount).roll(3, 4);
  }

  eventsOf<Type extends CrapsEvent["type"]>(type: Type): Extract<CrapsEvent, { type: Type }>[] {
    return this.events.filter((event): event is Extract<CrapsEvent, { type: Type }> => event.type === type);
  }

  private nextRound(): this {
    return this.state.puck.ending ? this.do("START_ROUND") : this;
  }

  private take(played: Played<TableState> | Refused): TableState {
    if (!played.ok) throw new Error(`${played.code}: ${played.message}`);
    this.state = played.state;
    this.steps.push(...played.steps);
    const facts = played.steps.flatMap(({ events }) => events);
    this.events = this.controller.eventsFor(played.state, facts) as CrapsEvent[];
    this.log.push(...this.events);
    return played.state;
  }
}
