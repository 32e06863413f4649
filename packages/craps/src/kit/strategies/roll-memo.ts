import { type Draws, MAX_MONEY, type Stream } from "@boxman/engine";
import { WAYS } from "../../dice/roll.ts";
import { FIRST_PUCK } from "../../round/puck.ts";
import { type LonePlayer, readsHistory, type Side } from "../lone-player.ts";
import type { Plan } from "./orders.ts";
import { type Situation, StrategyTable } from "./strategy-table.ts";

/** With this balance, no strategy runs short and no payout is clipped in one roll. */
export const AMPLE_BALANCE = MAX_MONEY / 4;
/**
 * Learning a roll costs as much as playing about forty, so after this many the memo may learn only one roll in forty.
 */
const FREE_LEARNED_ROLLS = 40_000;
const ROLLS_PER_LEARNED_ROLL = 40;
const MOST_SLOTS = 1 << 21;
const WIDEST_DRAW = 64;

/** Describes a draw that a hook makes during a roll. Each possible answer has a slot, starting at `slots`. */
export interface DrawNode {
  readonly from: Side | "dice";
  /** This is true for the first draw that this roll takes from that stream. */
  readonly first: boolean;
  /** This is the number of possible answers for `below`, or 0 for `hits`. */
  readonly count: number;
  readonly chances: number;
  readonly cases: number | undefined;
  readonly slots: number;
}

/**
 * Remembers rolls that have been played before. Rules and hooks are pure, so the same dice and draws in the same
 * situation always have the same result. Each such roll is played once through `playRoll`, with its guards, and is
 * looked up after that. A situation has a slot for each of the 36 rolls, and its id is the first of those slots.
 */
export class RollMemo {
  readonly player: LonePlayer;
  readonly plan: Plan;
  readonly start: number;
  /**
   * Maps a slot to the next situation. A negative link leads to the draw node at `~link`, and 0 means not yet known.
   */
  links = new Int32Array(1 << 10);
  /**
   * These map a slot to what the roll adds to the balance, the stakes that it decides, and the balance that it needs.
   */
  gains = new Float64Array(1 << 10);
  stakes = new Float64Array(1 << 10);
  needs = new Float64Array(1 << 10);
  readonly nodes: DrawNode[] = [];
  /** The sessions count their looked-up rolls here, so that the memo can tell whether learning is worth its cost. */
  rolls = 0;
  private readonly situations = new Map<number, Situation>();
  private readonly byJson = new Map<string, number>();
  private slots = 1;
  private learnedRolls = 0;
  private gaveUp: boolean;

  constructor(player: LonePlayer, plan: Plan) {
    this.player = player;
    this.plan = plan;
    this.gaveUp = readsHistory(player) !== undefined;
    this.start = this.idOf({ puck: FIRST_PUCK, positions: [], loadouts: player.loadouts, steps: {} });
  }

  situation(id: number): Situation {
    return this.situations.get(id) as Situation;
  }

  /**
   * Learns the stream's next roll without advancing the stream. It returns false if rolls must be played directly
   * instead.
   */
  learn(id: number, seed: string, stream: Stream): boolean {
    this.gaveUp ||=
      this.slots > MOST_SLOTS || ++this.learnedRolls > FREE_LEARNED_ROLLS + this.rolls / ROLLS_PER_LEARNED_ROLL;
    if (this.gaveUp) return false;
    const { position } = stream;
    const drawn: (Omit<DrawNode, "first" | "slots"> & { answer: number })[] = [];
    const note = (from: DrawNode["from"], count: number, chances: number, answer: number, cases?: number): number => {
      drawn.push({ from, count, chances, cases, answer });
      return answer;
    };
    const intercept = (draws: Draws, from: DrawNode["from"]): Draws => ({
      below: (count) => note(from, count, 0, draws.below(count)),
      hits: (chances, cases) => note(from, 0, chances, Number(draws.hits(chances, cases)), cases) === 1,
    });
    const funds = { balance: AMPLE_BALANCE, unlimited: false };
    const table = new StrategyTable(this.player, this.plan, this.situation(id), funds, { seed, stream, intercept });
    table.play(1);
    stream.position = position;
    this.gaveUp =
      table.lowest === 0 || table.balance > 2 * AMPLE_BALANCE || drawn.some(({ count }) => count > WIDEST_DRAW);
    if (this.gaveUp) return false;

    // The first draw is the dice themselves.
    let slot = id + (drawn[0]?.answer ?? 0);
    for (const [index, { from, count, chances, cases, answer }] of drawn.entries()) {
      if (index === 0) continue;
      if (this.links[slot] === 0) {
        const first = drawn.findIndex((draw) => draw.from === from) === index;
        this.nodes.push({ from, first, count, chances, cases, slots: this.reserve(count || 2) });
        this.links[slot] = ~(this.nodes.length - 1);
      }
      slot = (this.nodes[~(this.links[slot] as number)] as DrawNode).slots + answer;
    }
    const next = this.idOf(table.situation());
    this.links[slot] = next;
    this.gains[slot] = table.balance - AMPLE_BALANCE;
    this.stakes[slot] = table.wagered;
    this.needs[slot] = AMPLE_BALANCE - table.lowest;
    return true;
  }

  private idOf(situation: Situation): number {
    const json = JSON.stringify(situation);
    let id = this.byJson.get(json);
    if (id === undefined) {
      id = this.reserve(WAYS);
      this.byJson.set(json, id);
      this.situations.set(id, situation);
    }
    return id;
  }

  private reserve(count: number): number {
    const first = this.slots;
    this.slots += count;
    if (this.slots > this.links.length) {
      const length = this.links.length * 2;
      this.links = copied(this.links, new Int32Array(length));
      this.gains = copied(this.gains, new Float64Array(length));
      this.stakes = copied(this.stakes, new Float64Array(length));
      this.needs = copied(this.needs, new Float64Array(length));
    }
    return first;
  }
}

function copied<T extends Int32Array | Float64Array>(from: T, to: T): T {
  to.set(from);
  return to;
}
