import { type Draws, MAX_MONEY, type Stream } from "@boxman/engine";
import { WAYS } from "../../dice/roll.ts";
import { FIRST_PUCK } from "../../round/puck.ts";
import { type LonePlayer, readsHistory, type Side, startingLoadouts } from "../lone-player.ts";
import type { Plan } from "./orders.ts";
import { type Situation, StrategyTable } from "./strategy-table.ts";

/** A balance that no strategy runs short of, and no payout clips, in one roll. */
export const AMPLE = MAX_MONEY / 4;
/** Learning a roll costs what playing some forty does, so it must stay rare once a first few are learnt. */
const FREE_LESSONS = 40_000;
const ROLLS_PER_LESSON = 40;
const MOST_SLOTS = 1 << 21;
const WIDEST_DRAW = 64;

/** A draw that a hook makes part of the way through a roll. Its answers have a slot each, from `slots` on. */
export interface DrawNode {
  readonly from: Side | "dice";
  /** It is the first that this roll takes from that stream. */
  readonly first: boolean;
  /** For `below`, how many answers; for `hits`, 0. */
  readonly count: number;
  readonly chances: number;
  readonly slots: number;
}

/**
 * Rolls that have been played before. Rules and hooks are pure, so from the same situation the same dice and
 * draws do the same again: each such roll is played once by the table's own function, guards and all, and
 * looked up after that. A situation has a slot for each of the 36 rolls, and is known by the first of them.
 */
export class RollMemo {
  readonly player: LonePlayer;
  readonly plan: Plan;
  readonly start: number;
  /** By slot: the next situation; or under 0, the draw node at `~link`; or 0, while it is not known. */
  links = new Int32Array(1 << 10);
  /** By slot: what the roll adds to the balance, the stakes that it decides, and the balance that it needs. */
  gains = new Float64Array(1 << 10);
  stakes = new Float64Array(1 << 10);
  needs = new Float64Array(1 << 10);
  readonly nodes: DrawNode[] = [];
  /** Kept by the sessions, to tell whether learning pays. */
  rolls = 0;
  private readonly situations = new Map<number, Situation>();
  private readonly byJson = new Map<string, number>();
  private slots = 1;
  private lessons = 0;
  private hopeless: boolean;

  constructor(player: LonePlayer, plan: Plan) {
    this.player = player;
    this.plan = plan;
    this.hopeless = readsHistory(player) !== undefined;
    this.start = this.idOf({ puck: FIRST_PUCK, positions: [], loadouts: startingLoadouts(player), steps: {} });
  }

  situation(id: number): Situation {
    return this.situations.get(id) as Situation;
  }

  /** Learns the roll that the stream would make next, without using it up. False if the rolls must be played instead. */
  learn(id: number, seed: string, stream: Stream): boolean {
    this.hopeless ||= this.slots > MOST_SLOTS || ++this.lessons > FREE_LESSONS + this.rolls / ROLLS_PER_LESSON;
    if (this.hopeless) return false;
    const { position } = stream;
    const drawn: (Omit<DrawNode, "first" | "slots"> & { answer: number })[] = [];
    const note = (from: DrawNode["from"], count: number, chances: number, answer: number): number => {
      drawn.push({ from, count, chances, answer });
      return answer;
    };
    const intercept = (draws: Draws, from: DrawNode["from"]): Draws => ({
      below: (count) => note(from, count, 0, draws.below(count)),
      hits: (chances) => note(from, 0, chances, Number(draws.hits(chances))) === 1,
    });
    const purse = { balance: AMPLE, unlimited: false };
    const table = new StrategyTable(this.player, this.plan, this.situation(id), purse, { seed, stream, intercept });
    table.play(1);
    stream.position = position;
    this.hopeless = table.lowest === 0 || table.balance > 2 * AMPLE || drawn.some(({ count }) => count > WIDEST_DRAW);
    if (this.hopeless) return false;

    // The first draw is the dice themselves.
    let slot = id + (drawn[0]?.answer ?? 0);
    for (const [index, { from, count, chances, answer }] of drawn.entries()) {
      if (index === 0) continue;
      if (this.links[slot] === 0) {
        const first = drawn.findIndex((draw) => draw.from === from) === index;
        this.nodes.push({ from, first, count, chances, slots: this.reserve(count || 2) });
        this.links[slot] = ~(this.nodes.length - 1);
      }
      slot = (this.nodes[~(this.links[slot] as number)] as DrawNode).slots + answer;
    }
    const next = this.idOf(table.situation());
    this.links[slot] = next;
    this.gains[slot] = table.balance - AMPLE;
    this.stakes[slot] = table.wagered;
    this.needs[slot] = AMPLE - table.lowest;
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
