import { DerivedStream, deriveRngState, hashPlayerId, Stream } from "@boxman/engine";
import type { Session } from "@boxman/engine/kit";
import { WAYS } from "../../dice/roll.ts";
import { SEAT_IDS, type Side } from "../lone-player.ts";
import { AMPLE_BALANCE, type DrawNode, type RollMemo } from "./roll-memo.ts";
import { StrategyTable } from "./strategy-table.ts";

/**
 * Plays a strategy on one seed. It looks its rolls up in the memo for as long as it can. Once the bankroll is too low
 * for that, or there are too many situations, it plays the rest at a table. The result is the same either way.
 */
export class StrategySession implements Session {
  rolls = 0;
  private readonly memo: RollMemo;
  private readonly seed: string;
  private readonly stream: Stream;
  private readonly seatStreams: Partial<Record<Side, DerivedStream>> = {};
  private readonly unlimited: boolean;
  /** An unlimited session starts with a table's usual bankroll, and its balance may go below 0. */
  private readonly bankroll: number;
  private situation: number;
  private balance: number;
  private lookedUpStakes = 0;
  private table: StrategyTable | undefined;

  constructor(memo: RollMemo, seed: string, bankroll: number | null) {
    this.memo = memo;
    this.seed = seed;
    this.stream = new Stream(seed, "dice");
    this.unlimited = bankroll === null;
    this.bankroll = bankroll ?? memo.player.settings.table.bankroll;
    this.balance = this.bankroll;
    this.situation = memo.start;
  }

  get net(): number {
    const { table } = this;
    if (table) return Math.min(0, this.balance) + table.balance + table.layout.total - table.borrowed - this.bankroll;
    const { positions } = this.memo.situation(this.situation);
    return positions.reduce((wealth, { stake }) => wealth + stake, this.balance) - this.bankroll;
  }

  get wagered(): number {
    return this.lookedUpStakes + (this.table?.wagered ?? 0);
  }

  get ruined(): boolean {
    return !this.unlimited && this.net === -this.bankroll;
  }

  play(rolls: number): void {
    const { memo, seed, stream } = this;
    const end = this.rolls + rolls;
    while (!this.table && this.rolls < end) {
      const stop = this.lookUp(end - this.rolls);
      if (stop === "done" || (stop === "unknown" && memo.learn(this.situation, seed, stream))) continue;
      const funds = { balance: Math.max(0, this.balance), unlimited: this.unlimited };
      this.table = new StrategyTable(memo.player, memo.plan, memo.situation(this.situation), funds, { seed, stream });
    }
    if (this.table) this.rolls += this.table.play(end - this.rolls);
  }

  /**
   * This is the hot loop, so it keeps everything in local variables. A roll costs one byte of the stream and four array
   * reads.
   */
  private lookUp(rolls: number): "done" | "unknown" | "bankroll" {
    const { stream, memo } = this;
    const { links, gains, stakes, needs } = memo;
    const credit = this.unlimited ? AMPLE_BALANCE : 0;
    let { situation, balance } = this;
    let wagered = 0;
    let played = 0;
    let stop: "done" | "unknown" | "bankroll" = "done";
    for (; played < rolls; played++) {
      const position = stream.position;
      let slot = situation + stream.below(WAYS);
      let link = links[slot] as number;
      while (link < 0) {
        slot = this.answer(memo.nodes[~link] as DrawNode);
        link = links[slot] as number;
      }
      if (link === 0 || balance + credit <= (needs[slot] as number) || balance > AMPLE_BALANCE) {
        stop = link === 0 ? "unknown" : "bankroll";
        stream.position = position;
        break;
      }
      balance += gains[slot] as number;
      wagered += stakes[slot] as number;
      situation = link;
    }
    this.situation = situation;
    this.balance = balance;
    this.lookedUpStakes += wagered;
    this.rolls += played;
    memo.rolls += played;
    return stop;
  }

  /** Makes a hook's draw from the stream that the hook would use, and returns the slot of the answer. */
  private answer({ from, first, count, chances, cases, slots }: DrawNode): number {
    const draws = from === "dice" ? this.stream : this.seatStream(from, first);
    return slots + (count > 0 ? draws.below(count) : Number(draws.hits(chances, cases)));
  }

  private seatStream(side: Side, first: boolean): DerivedStream {
    this.seatStreams[side] ??= new DerivedStream(this.seed, deriveRngState(0, hashPlayerId(SEAT_IDS[side])));
    const stream = this.seatStreams[side];
    if (first) stream.restart(this.stream.position);
    return stream;
  }
}
