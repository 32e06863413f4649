import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import type { Action, Step } from "@boxman/engine";
import { bet } from "./play.ts";
import { type Answer, type Seated, Visitor } from "./visitor.ts";

const ACTIONS: readonly Action[] = [bet("field", 5), bet("pass", 5), { type: "ROLL" }, { type: "START_ROUND" }];
const PAUSE_MS = 20;
const TURNS_OF_A_PASSER_BY = 12;

export interface CrowdOptions {
  /** How long each player waits between two actions. */
  readonly pauseMs?: number;
  /** Whether one more player keeps opening a table, playing a little and closing it, so that logs are being archived. */
  readonly passerBy?: boolean;
}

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
  private readonly pauseMs: number;
  private stopping = false;
  private dispersed = false;

  private constructor(visitors: readonly Visitor[], seats: readonly Seated[], { pauseMs = 5, passerBy }: CrowdOptions) {
    this.pauseMs = pauseMs;
    this.visitors = visitors;
    this.seats = seats;
    for (const { id } of seats) this.acknowledged.set(id, []);
    this.playing = seats.map((seat, index) => this.play(seat, index));
    if (passerBy) this.playing.push(this.passBy());
  }

  /** Two bettors at each table. */
  static async gather(urls: readonly string[], tables: number, options: CrowdOptions = {}): Promise<Crowd> {
    const visitors = urls.map((url) => new Visitor(url));
    const visitor = visitors[0] as Visitor;
    const seats: Seated[] = [];
    while (seats.length < tables * 2) {
      const host = await visitor.open();
      seats.push(host, await visitor.join(host.id, "Bo"));
    }
    return new Crowd(visitors, seats, options);
  }

  /** Waits until every table and every server has acknowledged a request that was sent after this call. */
  async progress(): Promise<void> {
    const since = performance.now();
    const names = [...this.seats.map(({ id }) => id), ...this.visitors.map(({ url }) => url)];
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

  private async play(seat: Seated, offset: number, turns = Number.POSITIVE_INFINITY): Promise<void> {
    for (let turn = 0; turn < turns && !this.stopping; turn++) {
      const action = { ...ACTIONS[turn % ACTIONS.length], idempotencyKey: randomUUID() };
      // Each lap starts one server further on, so that no kind of action always goes to the same one.
      const first = offset + turn + Math.floor(turn / ACTIONS.length);
      const answer = await this.insist(first, async (visitor) => {
        const sentAt = performance.now();
        const given = await visitor.attempt(seat, action);
        if (given.status === 200) this.sentAt.set(seat.id, sentAt).set(visitor.url, sentAt);
        return given;
      });
      const key = `${Number.parseInt(seat.token, 10)} ${action.idempotencyKey}`;
      if (answer?.status === 200) this.acknowledged.get(seat.id)?.push(key);
      await sleep(this.pauseMs);
    }
  }

  private async passBy(): Promise<void> {
    for (let visit = 0; !this.stopping; visit++) {
      const body = { game: "craps", mode: "free", player: "Cy", idempotencyKey: randomUUID() };
      const opened = await this.insist(visit, (visitor) => visitor.send("POST", "/api/rooms", { body }));
      if (!opened || opened.status >= 300) return;
      const seat = opened.body as unknown as Seated;
      this.acknowledged.set(seat.id, []);
      await this.play(seat, visit, TURNS_OF_A_PASSER_BY);
      await this.insist(visit, (visitor) => visitor.send("POST", `/api/rooms/${seat.id}/close`, { token: seat.token }));
    }
  }

  /** Sends a request to each server in turn until one gives a final answer, or the crowd is dispersed. */
  private async insist(first: number, request: (visitor: Visitor) => Promise<Answer>): Promise<Answer | undefined> {
    for (let at = first; !this.dispersed; at++) {
      const answer = await request(this.visitors[at % this.visitors.length] as Visitor).catch(() => undefined);
      if (answer && answer.status !== 503) {
        if (answer.status > 400) this.surprises.push(answer);
        return answer;
      }
      this.retries++;
      await sleep(PAUSE_MS);
    }
    return undefined;
  }
}
