import { type Draws, MAX_MONEY, type Stream } from "@boxman/engine";
import { type LonePlayer, readsHistory, type Side } from "../lone-player.ts";
import { classesByByte, diceClasses } from "./dice-classes.ts";
import type { Plan } from "./orders.ts";
import { firstSituation, type Situation, StrategyTable } from "./strategy-table.ts";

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

type Drawn = Omit<DrawNode, "first" | "slots"> & { readonly answer: number };

/**
 * Remembers rolls that have been played before. Rules and hooks are pure, so the same dice and draws in the same
 * situation always have the same result. Each such roll is played once through `playRoll`, with its guards, and is
 * looked up after that. A situation has a slot for each class of the dice, and its id is the first of those slots.
 */
export class RollMemo {
  readonly player: LonePlayer;
  readonly plan: Plan;
  readonly start: number;
  /** Maps each way for the dice to land to its slot within a situation. */
  private readonly classes: Uint8Array;
  readonly classesByByte: Int8Array;
  /**
   * Maps a slot to the next situation. A negative link leads to the draw node at `~link`, and 0 means not yet known.
   */
  links = new Int32Array(1 << 10);
  /** These map a slot to what the roll adds to the wealth, the stakes that it decides, and the wealth that it needs. */
  gains = new Float64Array(1 << 10);
  stakes = new Float64Array(1 << 10);
  needs = new Float64Array(1 << 10);
  readonly nodes: DrawNode[] = [];
  /** The sessions count their looked-up rolls here, so that the memo can tell whether learning is worth its cost. */
  rolls = 0;
  /** This is false once rolls must be played directly. */
  isUsable: boolean;
  private readonly situations = new Map<number, Situation>();
  private readonly byJson = new Map<string, number>();
  private readonly parts = new Map<string, unknown>();
  private slots = 1;
  private learnedRolls = 0;
  /** Rolls are learned at this table, which plays on the stream of the session that last asked. */
  private learning: { readonly stream: Stream; readonly table: StrategyTable } | undefined;
  private drawn: Drawn[] = [];

  constructor(player: LonePlayer, plan: Plan) {
    this.player = player;
    this.plan = plan;
    this.classes = diceClasses(player, plan);
    this.classesByByte = classesByByte(this.classes);
    // A count of the shooters would multiply the situations, and a session that has one is short.
    this.isUsable = readsHistory(player) === undefined && plan.shooters === null;
    this.start = this.idOf(firstSituation(player, plan));
  }

  situation(id: number): Situation {
    return this.situations.get(id) as Situation;
  }

  /**
   * Learns the stream's next roll without advancing the stream. It returns false if rolls must be played directly
   * instead.
   */
  learn(id: number, seed: string, stream: Stream): boolean {
    this.isUsable &&=
      this.slots <= MOST_SLOTS && ++this.learnedRolls <= FREE_LEARNED_ROLLS + this.rolls / ROLLS_PER_LEARNED_ROLL;
    if (!this.isUsable) return false;
    const { position } = stream;
    const table = this.tableOn(seed, stream);
    const { bettor } = table;
    const drawn: Drawn[] = [];
    this.drawn = drawn;
    table.resume(this.situation(id), { balance: AMPLE_BALANCE, unlimited: false }, null);
    const { wealth } = bettor;
    table.play(1);
    stream.position = position;
    this.isUsable =
      bettor.lowest > 0 && bettor.balance <= 2 * AMPLE_BALANCE && drawn.every(({ count }) => count <= WIDEST_DRAW);
    if (!this.isUsable) return false;

    // The first draw is the dice themselves.
    let slot = id + (this.classes[drawn[0]?.answer ?? 0] as number);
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
    this.gains[slot] = bettor.wealth - wealth;
    this.stakes[slot] = bettor.wagered;
    this.needs[slot] = wealth - bettor.lowest;
    return true;
  }

  /** Returns a table that notes each draw in `drawn`. */
  private tableOn(seed: string, stream: Stream): StrategyTable {
    if (this.learning?.stream === stream) return this.learning.table;
    const note = (from: DrawNode["from"], count: number, chances: number, answer: number, cases?: number): number => {
      this.drawn.push({ from, count, chances, cases, answer });
      return answer;
    };
    const intercept = (draws: Draws, from: DrawNode["from"]): Draws => ({
      below: (count) => note(from, count, 0, draws.below(count)),
      hits: (chances, cases) => note(from, 0, chances, Number(draws.hits(chances, cases)), cases) === 1,
    });
    this.learning = { stream, table: new StrategyTable(this.player, this.plan, { seed, stream, intercept }) };
    return this.learning.table;
  }

  private idOf(situation: Situation): number {
    const json = JSON.stringify(situation);
    let id = this.byJson.get(json);
    if (id === undefined) {
      id = this.reserve(Math.max(...this.classes) + 1);
      this.byJson.set(json, id);
      const { puck, positions, steps, made } = situation;
      const parts = { puck: this.shared(puck), steps: this.shared(steps), made: this.shared(made) };
      this.situations.set(id, { ...situation, ...parts, positions: positions.map((each) => this.shared(each)) });
    }
    return id;
  }

  /** Returns the one copy of a part that many situations have, which saves memory and stays in the processor's cache. */
  private shared<Part>(part: Part): Part {
    const json = JSON.stringify(part);
    if (!this.parts.has(json)) this.parts.set(json, part);
    return this.parts.get(json) as Part;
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
