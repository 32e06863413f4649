import { type Action, BoxmanError, type GameController, type Played, type Seat } from "@boxman/engine";
import type { FlatBetting, RoundsKit } from "@boxman/engine/kit";
import type { BlackjackRules } from "../rules.ts";
import { type BlackjackState, liveRound, playerSeat } from "../state.ts";
import { choosePlay, plainRounds } from "./simulate.ts";
import { SolvedStrategy } from "./solved-strategy.ts";

type Controller = GameController<BlackjackState, BlackjackRules>;

const PLAYER = "player";
/** This stake is large enough that no payout is rounded. */
const USUAL_STAKE = 100;
/** Products start afresh after this many rounds if a run has no last round. */
const USUAL_ROUNDS = 40;
/** No round takes this many actions, unless its products keep asking questions. */
const MOST_ACTIONS = 1000;

function refuseUnlasting({ content }: Controller, products: readonly string[]): void {
  const defs = products.map((id) => content.product(id).def);
  if (defs.filter(({ kind }) => kind === "core").length > 1)
    throw new BoxmanError("TOO_MANY_CORES", "A player has one core.");
  const passing = defs.find(({ kind }) => kind === "consumable" || kind === "financial" || kind === "booster");
  if (passing) throw new BoxmanError("NEEDS_RUNS", `${passing.name} is used only once. Measure it in whole runs.`);
}

/** Plays flat bets at a table in free play, through the controller, so that every hook and reaction takes part. */
export class FlatBettor {
  private readonly controller: Controller;
  private readonly stake: number;
  private readonly strategy: SolvedStrategy;
  private state!: BlackjackState;

  constructor(controller: Controller, stake: number) {
    this.controller = controller;
    this.stake = stake;
    this.strategy = new SolvedStrategy(controller.rules.classic);
  }

  sit({ rules, products }: Pick<FlatBetting, "rules" | "products">, seed: string): void {
    this.state = (this.controller.open({ seed, rules, rigged: true }, PLAYER, "free") as Played<BlackjackState>).state;
    for (const productId of products) this.finish({ type: "GRANT_PRODUCT", productId });
  }

  /** Plays one round and returns its gain. Each begins with the same bankroll, which covers any splits and doubles. */
  playRound(): number {
    const { table, play } = this.controller.rules.settings;
    const balance = Math.max(table.buyIn, 2 * this.stake * play.mostHands * play.doubleMultiplier);
    const seats = this.state.seats.map((seat) => ({ ...seat, ledger: { ...seat.ledger, balance } }));
    this.state = { ...this.state, seats };
    this.finish({ type: "DEAL", amount: this.stake });
    return this.seat.ledger.balance - balance;
  }

  private get seat(): Seat {
    return playerSeat(this.state) as Seat;
  }

  /** Takes an action, and then plays on until the round is over and every question is answered. */
  private finish(first: Action): void {
    let action: Action | undefined = first;
    for (let taken = 0; action; action = this.next()) {
      if (++taken > MOST_ACTIONS) throw new BoxmanError("NEEDS_RUNS", "These products never let a round end.");
      const applied = this.controller.apply(this.state, { ...action, player: PLAYER });
      if (!applied.ok) throw new BoxmanError(applied.code, applied.message);
      this.state = applied.state;
    }
  }

  private next(): Action | undefined {
    const { state, controller, strategy } = this;
    if (this.seat.choice) {
      return controller.moves(state, PLAYER, ["CHOOSE", "CANCEL_CHOICE"]).find(({ enabled }) => enabled)?.action;
    }
    const round = liveRound(state);
    if (!round) return undefined;
    if (round.phase === "busted") return { type: "STAND" };
    if (round.phase === "insurance") return { type: strategy.insures ? "INSURE" : "DECLINE_INSURANCE" };
    // Products may have changed what a double or a surrender is worth.
    return { type: choosePlay(strategy, round, controller.rules.classic, state.quotes) };
  }
}

export const rounds: RoundsKit<BlackjackState, BlackjackRules> = {
  bet: "hand",
  about:
    "The player bets flat, and plays the basic strategy for these rules, counting no cards and pressing no product's button.",
  play(controller, betting, record) {
    const { settings } = controller.rules;
    const { minimum, maximum } = settings.table;
    const stake = betting.stake ?? Math.min(maximum, Math.max(minimum, USUAL_STAKE));
    if (stake < minimum || stake > maximum)
      throw new BoxmanError("INVALID_AMOUNT", `The stake must be from ${minimum} to ${maximum} at this table.`);
    refuseUnlasting(controller, betting.products);
    const bettor = new FlatBettor(controller, stake);
    if (betting.products.length === 0) {
      // Opening a table refuses rules that the game does not have.
      bettor.sit(betting, betting.seed);
      const playRound = plainRounds(settings, betting.seed, stake);
      for (let played = 0; played < betting.rounds; played++) record(playRound(), stake);
      return stake;
    }
    // A product that grows or wears out is measured over the length of a run, again and again.
    const each = settings.run.rounds || USUAL_ROUNDS;
    for (let first = 0; first < betting.rounds; first += each) {
      const length = Math.min(each, betting.rounds - first);
      bettor.sit(betting, `${betting.seed}/${first}`);
      let gain = 0;
      for (let played = 0; played < length; played++) gain += bettor.playRound();
      record(gain, length * stake);
    }
    return stake;
  },
};
