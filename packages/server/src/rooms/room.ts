import {
  BoxmanError,
  type GameController,
  isRecord,
  Memo,
  type Mode,
  type MoveOutline,
  type Refused,
  sameJson,
  seedHash,
} from "@boxman/engine";
import { refusalFor } from "../refusals.ts";
import { Audience, type Listener } from "./audience.ts";
import { arrivalKey, type Charter, readToken, seatToken, type Visitor } from "./charter.ts";
import { playersOf } from "./consequences.ts";
import { frameOf } from "./follower.ts";
import { LoggedTable, type Logging, type Request } from "./logged-table.ts";
import { Presence } from "./presence.ts";
import type { Frame, JoinRequest, Outline, RoomInfo } from "./protocol.ts";
import type { Entry, Standing } from "./standing.ts";

/** Someone who plays over REST is at the table for this long after each request. */
const ATTENTION_MS = 120_000;
const RETRY_MS = 1_000;

const NO_MOVES: MoveOutline = { lists: [], funds: 0 };
const SEAT_GONE = refused("UNKNOWN_PLAYER", "You have no seat at this table any more.");
const NOTHING_TO_DO = refused("NOTHING_TO_DO", "That no longer needs doing.");

/** A table in this process's memory, with its watchers and its clock. A seat is named by the entry that seated it. */
export class Room {
  readonly table: LoggedTable;
  readonly presence: Presence;
  visitedAt = Date.now();
  private readonly logging: Logging;
  private readonly audience = new Audience((seat) => this.outline(seat));
  private readonly seedHash: string;
  private readonly tokens = new Map<string, number>();
  /** The stored deadline that the clock is set for, and when the clock will go off. */
  private clock: { readonly until: number; readonly due: number; readonly timer: NodeJS.Timeout } | undefined;
  private memo = new Memo();
  private memoOf: Standing["members"] | undefined;

  constructor(logging: Logging, charter: Charter, controller: GameController, standing: Standing) {
    this.logging = logging;
    this.table = new LoggedTable(logging, charter, controller, standing, (entry) => this.changed(entry));
    this.presence = new Presence(logging.store.bus, charter.id, () => this.changed());
    this.seedHash = seedHash(charter.seed);
  }

  get watched(): boolean {
    return !this.audience.empty;
  }

  /** Someone has asked for this table. */
  visit(): void {
    this.visitedAt = Date.now();
    if (this.table.standing.waiting && !this.clock) this.changed();
  }

  seatOf(token: string): number {
    let seat = this.tokens.get(token);
    if (seat === undefined) {
      seat = readToken(this.table.charter, token);
      this.tokens.set(token, seat);
    }
    return seat;
  }

  frame(seat: number | undefined): Frame {
    return frameOf(this.outline(seat));
  }

  /** Sends an outline and then patches, until the function that it returns is called. */
  watch(seat: number | undefined, listener: Listener): () => void {
    const first = this.audience.empty;
    this.audience.add(seat, listener);
    this.presence.announce(this.audience.players, first);
    return () => {
      this.audience.remove(seat, listener);
      this.presence.announce(this.audience.players, false);
      this.visitedAt = Date.now();
    };
  }

  async join(request: JoinRequest, visitor: Visitor): Promise<string> {
    const { player, role, bankroll } = request;
    const action = { type: "JOIN_TABLE", player, role, ...(bankroll !== undefined && { bankroll }) };
    const { seq } = await this.table.submit({
      decide: ({ state }) => this.table.controller.play(state, action),
      key: arrivalKey(visitor, request),
      userId: visitor.userId,
    });
    return seatToken(this.table.charter, seq);
  }

  async act(seat: number, action: unknown, idempotencyKey: string | undefined): Promise<number> {
    const { seq, entry, repeated } = await this.table.submit({
      decide: (standing) => {
        const player = playerAt(standing, seat);
        return player === undefined ? SEAT_GONE : this.table.controller.act(standing.state, player, action);
      },
      key: idempotencyKey === undefined ? null : `${seat} ${idempotencyKey}`,
    });
    if (repeated && !couldBeFrom(entry, action)) {
      throw new BoxmanError("IDEMPOTENCY_KEY_REUSED", "That idempotency key was used for another action.");
    }
    return seq;
  }

  /** Closes the table for good: for its host if nobody else is playing, or with no seat, for the house. */
  async close(seat?: number): Promise<void> {
    const decide: Request["decide"] = (standing) => {
      const { state } = standing;
      if (seat !== undefined && playerAt(standing, seat) !== state.host) {
        return refused("NOT_YOUR_TABLE", "Only the host can close the table.");
      }
      if (seat !== undefined && playersOf(standing).length > 1) {
        return refused("OTHERS_PLAYING", "Others are playing here. Leave the table instead.");
      }
      return { ok: true, state, steps: [], faults: [], closes: true };
    };
    await this.table.submit({ decide }).catch((error) => {
      if (refusalFor(error).code !== "TABLE_CLOSED") throw error;
    });
  }

  /** Benches those of some products that this table still plays. It is done before any request made after this. */
  bench(products: readonly string[]): void {
    const { controller, standing, charter } = this.table;
    // A designer must be able to preview the fix.
    if (standing.closed || charter.kind === "preview" || charter.kind === "development") return;
    for (const productId of products) {
      if (!controller.content.products.has(productId) || standing.state.benched.includes(productId)) continue;
      void this.forHouse(({ state }) => controller.play(state, { type: "BENCH_PRODUCT", productId }));
    }
  }

  /** Stops the clock and stores a snapshot. */
  async rest(): Promise<void> {
    await this.table.checkpoint();
    clearTimeout(this.clock?.timer);
    this.clock = undefined;
  }

  private changed(entry?: Entry): void {
    this.setClock();
    const { members } = this.table.standing;
    if (members !== this.memoOf) {
      // So that it keeps nothing of those who have left.
      this.memo = new Memo();
      this.memoOf = members;
    }
    if (this.audience.empty) return;
    const { controller, standing } = this.table;
    const events = entry?.steps.flatMap((step) => step.events) ?? [];
    this.audience.show(events, (player) => controller.eventsFor(standing.state, events, player));
  }

  private outline(seat: number | undefined): Outline {
    const { controller, standing, status } = this.table;
    const player = playerAt(standing, seat);
    const { view, moves, choice } = controller.outline(standing.state, player, this.memo);
    const { seq, closed, state } = standing;
    const { presence, clock } = this;
    const inputs = [
      closed,
      status.run === null,
      state.ranked,
      state.host,
      status.openRoles.join(),
      presence.players,
      clock,
    ];
    const room = this.memo.keep("", "room", inputs, () => this.info());
    return closed
      ? { seq, view, moves: NO_MOVES, choice: null, over: true, player: player ?? null, room }
      : { seq, view, moves, choice, over: status.over, player: player ?? null, room };
  }

  private info(): RoomInfo {
    const { charter, standing, status } = this.table;
    const { closed, state, members } = standing;
    const info = {
      id: charter.id,
      game: charter.game,
      mode: (status.run ? "run" : "free") as Mode,
      rules: charter.rules,
      profile: charter.profile,
      release: charter.releaseId,
      kind: charter.kind,
      visibility: charter.visibility,
      ranked: state.ranked,
      host: state.host,
      openRoles: closed ? [] : status.openRoles,
      present: this.presence.players.filter((name) => members.some(({ player }) => player === name)),
      deadline: this.clock?.due ?? null,
      seedHash: this.seedHash,
      closed,
    };
    return closed ? { ...info, seed: charter.seed } : info;
  }

  private setClock(): void {
    const { standing, status } = this.table;
    const until = standing.waiting?.until;
    if (until === this.clock?.until) return;
    clearTimeout(this.clock?.timer);
    this.clock = undefined;
    if (until === undefined) return;
    // A deadline that passed while nobody was here, or the server was down, is no fault of those who come back.
    const now = Date.now();
    this.goOffAt(until, until > now ? until : now + (status.waiting?.seconds ?? 0) * 1000);
  }

  private goOffAt(until: number, due: number): void {
    this.clock = { until, due, timer: setTimeout(() => void this.timeOut(until), due - Date.now()).unref() };
  }

  /** Every process that holds the table tries this. The log lets one through, and the rest find a new deadline. */
  private async timeOut(until: number): Promise<void> {
    if (!this.watched && Date.now() - this.visitedAt > ATTENTION_MS) {
      this.clock = undefined;
      return;
    }
    const reached = await this.forHouse(({ state, waiting }) =>
      waiting?.until === until ? this.table.controller.play(state, { type: "TIMEOUT" }) : NOTHING_TO_DO,
    );
    if (!reached && this.clock?.until === until) this.goOffAt(until, Date.now() + RETRY_MS);
  }

  /** Sends an action that nobody is waiting on. False if it failed, rather than being applied or refused. */
  private async forHouse(decide: Request["decide"]): Promise<boolean> {
    try {
      await this.table.submit({ decide });
    } catch (err) {
      if (refusalFor(err).status < 429) return true;
      this.logging.log.warn({ err }, "An action of the house failed");
      return false;
    }
    return true;
  }
}

function playerAt({ members }: Standing, seat: number | undefined): string | undefined {
  return members.find(({ since }) => since === seat)?.player;
}

/** A logged action has been through its schema, so it may have fields that its input had not, and lack others. */
function couldBeFrom({ steps }: Entry, input: unknown): boolean {
  const action = steps.at(-1)?.action;
  if (!action || !isRecord(input)) return false;
  if (action.type === "BENCH_PRODUCT") return true;
  return Object.entries(action).every(([field, value]) => input[field] === undefined || sameJson(input[field], value));
}

function refused(code: string, message: string): Refused {
  return { ok: false, code, message };
}
