import { DerivedStream, deriveRngState, hashPlayerId, Stream } from "@boxman/engine";
import type { Session, SessionStop } from "@boxman/engine/kit";
import { SEAT_IDS, type Side } from "../lone-player.ts";
import { AMPLE_BALANCE, type DrawNode, type RollMemo } from "./roll-memo.ts";
import { StrategyTable } from "./strategy-table.ts";

/**
 * Plays a strategy on one seed. It looks its rolls up in the memo while it can. When the bankroll is too low for that, it
 * plays at a table until the next shooter who finds the table as new; when there are too many situations, it stays at
 * the table. The result is the same either way.
 */
export class StrategySession implements Session {
  rolls = 0;
  private readonly memo: RollMemo;
  private readonly seed: string;
  private readonly stream: Stream;
  private readonly seatStreams: Partial<Record<Side, DerivedStream>> = {};
  private readonly table: StrategyTable;
  private readonly unlimited: boolean;
  /** An unlimited session starts with a table's usual bankroll, and its wealth may go below 0. */
  private readonly bankroll: number;
  private atTable = false;
  private situation: number;
  /** While rolls are played at the table, these leave out the wealth and the stakes that the table accounts for. */
  private wealth: number;
  private stakes = 0;

  constructor(memo: RollMemo, seed: string, bankroll: number | null) {
    this.memo = memo;
    this.seed = seed;
    this.stream = new Stream(seed, "dice");
    this.table = new StrategyTable(memo.player, memo.plan, { seed, stream: this.stream });
    this.unlimited = bankroll === null;
    this.bankroll = bankroll ?? memo.player.settings.table.bankroll;
    this.wealth = this.bankroll;
    this.situation = memo.start;
  }

  get net(): number {
    return this.wealth + (this.atTable ? this.table.bettor.wealth : 0) - this.bankroll;
  }

  get wagered(): number {
    return this.stakes + (this.atTable ? this.table.bettor.wagered : 0);
  }

  get ruined(): boolean {
    return !this.unlimited && this.net === -this.bankroll;
  }

  get stop(): SessionStop | null {
    return this.atTable ? this.table.stop : null;
  }

  get isOver(): boolean {
    return this.atTable && this.table.isOver;
  }

  restart(): void {
    this.rolls = 0;
    this.atTable = false;
    this.situation = this.memo.start;
    this.wealth = this.bankroll;
    this.stakes = 0;
  }

  play(rolls: number): void {
    const { memo, table } = this;
    const end = this.rolls + rolls;
    while (this.rolls < end && !this.isOver) {
      if (this.atTable) {
        this.rolls += table.play(end - this.rolls, memo.isUsable);
        if (memo.isUsable && table.isAsNew && !table.isOver) this.leaveTable();
      } else {
        const stop = memo.isUsable ? this.lookUp(end - this.rolls) : "limit";
        if (stop === "limit" || (stop === "unknown" && !memo.learn(this.situation, this.seed, this.stream)))
          this.sitAtTable();
      }
    }
  }

  private sitAtTable(): void {
    const { table, unlimited } = this;
    const situation = this.memo.situation(this.situation);
    let cash = this.wealth;
    for (const { stake } of situation.positions) cash -= stake;
    table.resume(situation, { balance: Math.max(0, cash), unlimited }, this.bankroll);
    this.wealth = Math.min(0, cash);
    this.atTable = true;
  }

  private leaveTable(): void {
    const { wealth, wagered } = this.table.bettor;
    this.wealth += wealth;
    this.stakes += wagered;
    this.situation = this.memo.start;
    this.atTable = false;
  }

  /**
   * This is the hot loop, so it keeps everything in local variables. A roll costs one byte of the stream and five array
   * reads. It stops at the end of the bytes that the stream has ready, and before a roll that is not known, that the
   * player cannot afford, or that is past a limit.
   */
  private lookUp(rolls: number): "done" | "unknown" | "limit" {
    const { stream, memo } = this;
    const { classesByByte, links, gains, stakes, needs } = memo;
    const credit = this.unlimited ? AMPLE_BALANCE : 0;
    const floor = this.bankroll - (memo.plan.stops?.loss ?? Infinity);
    const ceiling = Math.min(AMPLE_BALANCE, this.bankroll + (memo.plan.stops?.win ?? Infinity));
    let { situation, wealth } = this;
    let wagered = 0;
    let played = 0;
    let stop: "done" | "unknown" | "limit" = "done";
    const start = stream.position;
    const bytes = stream.ahead();
    // These count the bytes that have been read, and those that the rolls played so far have used.
    let read = 0;
    let used = 0;
    while (played < rolls && read < bytes.length) {
      const dice = classesByByte[bytes[read++] as number] as number;
      if (dice < 0) continue;
      let slot = situation + dice;
      let link = links[slot] as number;
      if (link < 0) {
        stream.position = start + read;
        slot = this.answerDraws(link);
        link = links[slot] as number;
        read = stream.position - start;
      }
      if (link === 0 || wealth + credit <= (needs[slot] as number) || wealth <= floor || wealth >= ceiling) {
        stop = link === 0 ? "unknown" : "limit";
        read = used;
        break;
      }
      wealth += gains[slot] as number;
      wagered += stakes[slot] as number;
      situation = link;
      used = read;
      played++;
    }
    stream.position = start + read;
    this.situation = situation;
    this.wealth = wealth;
    this.stakes += wagered;
    this.rolls += played;
    memo.rolls += played;
    return stop;
  }

  /** Makes the draws that hooks make in a roll, starting with the one that a link leads to, and returns the last slot. */
  private answerDraws(link: number): number {
    const { nodes, links } = this.memo;
    for (let next = link; ; ) {
      const slot = this.answer(nodes[~next] as DrawNode);
      next = links[slot] as number;
      if (next >= 0) return slot;
    }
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
