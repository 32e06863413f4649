import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import type { Action, Step } from "@boxman/engine";
import { bet } from "./play.ts";
import { type Answer, type Seated, Visitor } from "./visitor.ts";

const ACTIONS: readonly Action[] = [bet("field", 5), bet("pass", 5), { type: "ROLL" }, { type: "START_ROUND" }];
const PAUSE_MS = 20;

/** Whether a logged step is one of the actions that a crowd plays. */
export function isCrowds({ action }: Step): boolean {
  return ACTIONS.some(({ type }) => type === action.type);
}

/** Players who keep playing free-play craps, each request at the next of some servers, until they are stopped. */
export class Crowd {
  readonly seats: readonly Seated[];
  /** The request keys of the actions that were acknowledged, by table. */
  readonly acknowledged = new Map<string, string[]>();
  /** Answers that were neither success, a refusal by the rules nor "try again". */
  readonly surprises: Answer[] = [];
  retries = 0;
  private readonly visitors: readonly Visitor[];
  private readonly playing: Promise<void>[];
  /** When the latest acknowledged request was sent, by table and by server. */
  private readonly sentAt = new Map<string, number>();
  private stopping = false;
  private dispersed = false;

  private constructor(visitors: readonly Visitor[], seats: readonly Seated[]) {
    this.visitors = visitors;
    this.seats = seats;
    for (const { id } of seats) this.acknowledged.set(id, []);
    this.playing = seats.map((seat, index) => this.play(seat, index));
  }

  /** Two bettors at each table. */
  static async gather(urls: readonly string[], tables: number): Promise<Crowd> {
    const visitors = urls.map((url) => new Visitor(url));
    const visitor = visitors[0] as Visitor;
    const seats: Seated[] = [];
    while (seats.length < tables * 2) {
      const host = await visitor.open();
      seats.push(host, await visitor.join(host.id, "Bo"));
    }
    return new Crowd(visitors, seats);
  }

  /** Waits until every table and every server has acknowledged a request that was sent after this call. */
  async progress(): Promise<void> {
    const since = performance.now();
    const names = [...this.acknowledged.keys(), ...this.visitors.map(({ url }) => url)];
    while (names.some((name) => (this.sentAt.get(name) ?? 0) <= since)) {
      if (performance.now() - since > 40_000) throw new Error("Play has not resumed.");
      await sleep(PAUSE_MS);
    }
  }

  /** Stops without waiting for answers, for when there will be none. */
  disperse(): void {
    this.stopping = true;
    this.dispersed = true;
  }

  /** Stops once each action in hand has had its final answer. */
  async stop(): Promise<void> {
    this.stopping = true;
    await Promise.all(this.playing);
  }

  private async play(seat: Seated, offset: number): Promise<void> {
    let requests = offset;
    for (let turn = 0; !this.stopping; turn++) {
      const action = { ...ACTIONS[turn % ACTIONS.length], idempotencyKey: randomUUID() };
      // One more or one fewer, so that no kind of action always goes to the same server.
      if (turn % ACTIONS.length === 0) requests++;
      while (!(await this.send(this.visitors[requests++ % this.visitors.length] as Visitor, seat, action))) {
        this.retries++;
        await sleep(PAUSE_MS);
        if (this.dispersed) return;
      }
      await sleep(PAUSE_MS / 4);
    }
  }

  /** Whether it got a final answer. */
  private async send(visitor: Visitor, seat: Seated, action: { idempotencyKey: string }): Promise<boolean> {
    const sentAt = performance.now();
    const answer = await visitor.attempt(seat, action).catch(() => undefined);
    if (!answer || answer.status === 503) return false;
    if (answer.status === 200) {
      this.acknowledged.get(seat.id)?.push(`${seat.token.split(".")[0]} ${action.idempotencyKey}`);
      this.sentAt.set(seat.id, sentAt).set(visitor.url, sentAt);
    } else if (answer.status !== 400) {
      this.surprises.push(answer);
    }
    return true;
  }
}
