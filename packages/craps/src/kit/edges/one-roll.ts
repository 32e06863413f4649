import { BoxmanError, type Draws, everyOutcome, Stream } from "@boxman/engine";
import Fraction from "fraction.js";
import { COME_OUT } from "../../bets/bet-rule.ts";
import type { ReadSource } from "../../chips/reads.ts";
import type { Settlement } from "../../chips/settlement.ts";
import { FAIR_FACES, shownBy } from "../../dice/faces.ts";
import { ROLLS, type Roll, rollIndex, WAYS } from "../../dice/roll.ts";
import { Layout, type Position } from "../../round/layout.ts";
import { type Account, playRoll } from "../../round/play-roll.ts";
import { FIRST_PUCK } from "../../round/puck.ts";
import { Round } from "../../round/round.ts";
import { type LonePlayer, readsHistory, type Seated, seatProducts } from "../lone-player.ts";

/** The solver gives up if the products' draws can fall in more ways than this on one roll. */
const MOST_OUTCOMES = 20_000;
const CERTAIN = new Fraction(1);

function needsSimulation(why: string): BoxmanError {
  return new BoxmanError("NEEDS_SIMULATION", `${why}, so there is no exact edge. Only simulation can answer.`);
}

/** Describes one possible result of one roll for a position that is alone on the layout. */
export interface Branch {
  readonly chance: Fraction;
  readonly point: number;
  /** This is undefined once the position is decided. */
  readonly undecided: Position | undefined;
  /** This is 0 unless the position is decided. */
  readonly gain: number;
}

/** Plays single rolls through `playRoll`, once for every way that the dice and the products' draws can fall. */
export class EveryRoll {
  private readonly player: LonePlayer;
  private readonly stream = new Stream("", "dice");
  private readonly seats: Seated;
  private readonly diceByPoint = new Map<number, Fraction[]>();
  private layout: Layout;
  private draws: Draws = this.stream;

  constructor(player: LonePlayer) {
    this.player = player;
    this.layout = new Layout(player.book);
    const remembering = player.products.find(({ def }) => def.hooks.includes("remember"));
    const history = remembering ? `${remembering.def.name} remembers earlier rolls` : readsHistory(player);
    if (history) throw needsSimulation(history);
    const source: ReadSource = {
      content: player.content,
      ante: 1,
      faces: player.faces,
      bankroll: () => 0,
      wins: () => ({}),
      positions: () => this.layout.positions(),
    };
    const draws: Draws = {
      below: (count) => this.draws.below(count),
      hits: (chances, cases) => this.draws.hits(chances, cases),
    };
    this.seats = seatProducts(player, player.loadouts, {
      seed: "",
      stream: this.stream,
      source,
      intercept: () => draws,
    });
  }

  /** Returns the chance of each roll, by its index, once the shooter's side has bent the dice. */
  dice(point: number): Fraction[] {
    let chances = this.diceByPoint.get(point);
    if (!chances) {
      chances = ROLLS.map(() => new Fraction(0));
      for (const landed of ROLLS.keys()) {
        const raw = ROLLS[shownBy(this.player.faces ?? FAIR_FACES, landed)] as Roll;
        for (const { value, chance } of this.enumerate(() => this.seats.bender?.bend(raw, point) ?? raw)) {
          const index = rollIndex(...value.dice);
          chances[index] = chance.div(WAYS).add(chances[index] as Fraction);
        }
      }
      this.diceByPoint.set(point, chances);
    }
    return chances;
  }

  branches(point: number, position: Position | undefined): Branch[] {
    return this.dice(point).flatMap((chance, dice) => {
      if (chance.n === 0n) return [];
      if (!this.seats.chips) return [{ chance, ...this.play(point, position, dice) }];
      return this.enumerate(() => this.play(point, position, dice)).map((way) => ({
        chance: way.chance === CERTAIN ? chance : chance.mul(way.chance),
        ...way.value,
      }));
    });
  }

  private play(point: number, position: Position | undefined, dice: number): Omit<Branch, "chance"> {
    const { book } = this.player;
    const layout = new Layout(book, position ? [position] : []);
    this.layout = layout;
    let decided: Settlement | undefined;
    // Give the account no balance, so that a winning bet is not put back up and the position is decided only once.
    const account: Account = {
      balance: 0,
      post: (amount) => amount,
      settled(_bet, settlement) {
        decided = settlement;
      },
    };
    const round = new Round(book, { below: () => dice }, [layout], { ...FIRST_PUCK, number: point });
    const bettors = [{ layout, account, chips: this.seats.chips }];
    playRoll({ round, stream: this.stream, bender: null, bettors, shooter: null, scale: null });
    const gain = decided ? decided.payout - decided.principalLost : 0;
    return { point: round.point ?? COME_OUT, undecided: layout.positions()[0], gain };
  }

  private enumerate<T>(run: () => T): { value: T; chance: Fraction }[] {
    const ways: { value: T; chance: Fraction }[] = [];
    const outcomes = everyOutcome((draws) => {
      this.draws = draws;
      return run();
    });
    for (const { value, numerator, denominator } of outcomes) {
      if (ways.length === MOST_OUTCOMES) throw needsSimulation("These products' draws can fall too many ways");
      ways.push({ value, chance: numerator === denominator ? CERTAIN : new Fraction(numerator, denominator) });
    }
    return ways;
  }
}
