import {
  foldTableActions,
  type GameController,
  inFoldOrder,
  type Owned,
  openStream,
  possessions,
  react,
  settleChoice,
} from "@boxman/engine";
import { gainedIn, quietTurn, tryAction } from "@boxman/engine/kit";
import type { BetId } from "../../bets/bet-id.ts";
import { raiseAt, raiseForAll } from "../../chips/reactions.ts";
import type { ReadSource } from "../../chips/reads.ts";
import { SeatChips } from "../../chips/seat-chips.ts";
import type { Settlement } from "../../chips/settlement.ts";
import { type Faces, facedDice } from "../../dice/faces.ts";
import { ROLLS, type Roll } from "../../dice/roll.ts";
import type { Dice } from "../../dice/scripted-dice.ts";
import { Layout, type Position } from "../../round/layout.ts";
import { Round } from "../../round/round.ts";
import { bookOf, type CrapsRules, type CrapsTurn } from "../../table/rules.ts";
import type { CrapsSeat, RunState, TableState } from "../../table/state.ts";

export type Controller = GameController<TableState, CrapsRules>;

/** A product with any of these hooks can act between two rolls, so its seat has to be stored and read again. */
const BETWEEN_ROLLS = ["onRoll", "onSettled", "onRoundStart", "onRoundEnd", "onBet", "tableActions"];

export const EVERY_ROLL = ROLLS.map((_, index) => index);
/** This leaves out each roll that is another with its dice swapped. It shows as much of a bet in fewer rolls. */
export const ONE_OF_EACH = ROLLS.flatMap(({ dice: [a, b] }, index) =>
  a === b || a < b === ((a + b) % 2 === 0) ? index : [],
);
export const COMBINATIONS = ONE_OF_EACH.length;

/** Deals some rolls in a shuffled order, again and again, so that even a short sample sees each equally often. */
export class EvenDice implements Dice {
  private readonly seed: string;
  private readonly rolls: readonly number[];
  private position = 0;
  private readonly pack: number[] = [];

  constructor(seed: string, rolls: readonly number[]) {
    this.seed = seed;
    this.rolls = rolls;
  }

  /** Returns the next roll without dealing it. */
  peek(): number {
    if (this.pack.length === 0) {
      const stream = openStream(this.seed, "even-dice", this.position);
      for (const roll of this.rolls) {
        const place = stream.below(this.pack.length + 1);
        this.pack.push(this.pack[place] ?? roll);
        this.pack[place] = roll;
      }
      this.position = stream.position;
    }
    return this.pack[this.pack.length - 1] as number;
  }

  below(): number {
    this.peek();
    return this.pack.pop() as number;
  }
}

/**
 * Keeps one seat's products in play through a stretch of imagined rolls. They remember, react and have their buttons
 * pressed as at a table, but no bet is paid into the bankroll, so whatever the bankroll gains is their own doing.
 */
export class ImaginedRolls implements ReadSource {
  readonly content: CrapsTurn["content"];
  readonly ante: number;
  readonly layout: Layout;
  readonly round: Round;
  readonly dice: EvenDice;
  readonly gained: string[] = [];
  turn: CrapsTurn;
  chips: SeatChips;
  private readonly controller: Controller;
  private readonly seatId: string;
  private readonly winCounts: Partial<Record<BetId, number>>;
  private readonly actsBetweenRolls: boolean;
  private pressed = false;

  /** The dice show the `faces`, or are fair if none are given. */
  constructor(controller: Controller, state: TableState, seatId: string, dice: EvenDice, faces?: Faces) {
    this.controller = controller;
    this.seatId = seatId;
    this.turn = quietTurn(controller, state);
    this.content = controller.content;
    this.ante = state.run?.ante ?? 1;
    const book = bookOf(this.turn);
    this.layout = new Layout(book);
    this.dice = dice;
    this.round = new Round(book, facedDice(dice, faces), [this.layout]);
    this.winCounts = { ...this.seat.wins };
    this.chips = this.readChips();
    this.actsBetweenRolls = inFoldOrder(this.seat.loadout).some(({ id }) =>
      this.content.product(id).def.hooks.some((hook) => BETWEEN_ROLLS.includes(hook)),
    );
  }

  private get seat(): CrapsSeat {
    return this.turn.seat(this.seatId);
  }

  get run(): RunState | null {
    return this.turn.state.run;
  }

  get faces(): Faces | undefined {
    return this.turn.state.faces;
  }

  get items(): readonly Owned[] {
    return this.seat.holdings.items;
  }

  bankroll(): number {
    return this.seat.ledger.balance;
  }

  wins(): Partial<Record<BetId, number>> {
    return this.winCounts;
  }

  positions(): Position[] {
    return this.layout.positions();
  }

  /** Tells the products of the roll that has just been played, and begins the next round if it ended one. */
  afterRoll(roll: Roll, point: number | null, paid: readonly Settlement[]): void {
    const { round, chips, turn, seatId } = this;
    const { ending } = round;
    for (const { betId, kind } of paid) if (kind === "win") this.winCounts[betId] = (this.winCounts[betId] ?? 0) + 1;
    chips.remember(ending, paid);
    round.next();
    if (!this.actsBetweenRolls) return;
    this.between(() => {
      raiseAt(turn, seatId, { type: "roll", roll, point, ending });
      if (paid.length > 0) raiseAt(turn, seatId, { type: "settled", events: chips.eventsOf(paid), roll, point });
      for (const { betId, stake } of paid.slice(0, 1)) raiseAt(turn, seatId, { type: "bet", betId, amount: stake });
      if (ending) raiseAt(turn, seatId, { type: "roundEnd", ending });
      if (ending) raiseForAll(turn, { type: "roundStart" });
      this.pressed &&= !ending;
      react(turn);
      if (!this.pressed && round.point !== null) this.pressButtons();
    });
  }

  /** Lets the table do something between two rolls. */
  between(work: (turn: CrapsTurn) => void): void {
    this.turn.keep(this.seatId, this.chips.build);
    work(this.turn);
    react(this.turn);
    this.chips = this.readChips();
  }

  finish(): TableState {
    const { turn, seatId } = this;
    turn.keep(seatId, this.chips.build);
    react(turn);
    turn.edit(seatId).wins = this.winCounts;
    this.gained.push(...gainedIn(turn.events));
    return turn.finish();
  }

  private readChips(): SeatChips {
    const { turn, seatId } = this;
    return new SeatChips({ seed: turn.state.seed, seatId, build: turn.build(seatId), source: this });
  }

  /** Presses each button that is free and costs no product, once a round. */
  private pressButtons(): void {
    const { seatId: player } = this;
    for (const action of foldTableActions(this.turn, player, { phase: "point", point: this.round.point })) {
      if (action.cost > 0) continue;
      settleChoice(this.turn, player);
      Object.assign(this.turn.edit(player), { actions: [action], actionsTaken: [] });
      const press = { type: "TABLE_ACTION", player, actionId: action.id };
      const applied = tryAction(this.controller, this.turn.finish(), press);
      this.pressed = true;
      const after = applied?.state.seats.find(({ id }) => id === player);
      if (!applied || !after || possessions(after).length < possessions(this.seat).length) continue;
      this.gained.push(...gainedIn([...this.turn.events, ...applied.events]));
      this.turn = quietTurn(this.controller, applied.state);
    }
  }
}
