import { BoxmanError, type GameController, isRecord, type Refused, sameJson, seedHash } from "@boxman/engine";
import type { TableNames } from "../moderation/table-names.ts";
import { refusalFor } from "../refusals.ts";
import { Audience, type FrameForSeat, type Watcher } from "./audience.ts";
import { boardInfo, isSealed } from "./board.ts";
import { Clock } from "./clock.ts";
import { modeOf, playersOf } from "./derived-rows.ts";
import { frameOf } from "./frame.ts";
import { LoggedTable, type Logging, type Proposal, type Request } from "./logged-table.ts";
import { Pacer } from "./pacer.ts";
import { Presence } from "./presence.ts";
import type { Frame, RemoveRequest, RoomInfo } from "./protocol.ts";
import { readToken } from "./seat-tokens.ts";
import { type Arrival, arrival, playerAt, REMOVED, unlessHost, wasRemoved } from "./seating.ts";
import { type Entry, progressOf, type TableSnapshot } from "./snapshot.ts";
import type { TableConfig } from "./table-config.ts";
import type { Visitor } from "./visitor.ts";

/** Someone who plays over REST is at the table for this long after each request. */
const ATTENTION_MS = 120_000;
const RETRY_MS = 1_000;

const SEAT_GONE = refused("UNKNOWN_PLAYER", "You have no seat at this table any more.");
const NOTHING_TO_DO = refused("NOTHING_TO_DO", "That no longer needs doing.");

/** A table in this process's memory, with its watchers and its clock. A seat is known by the number of the log entry that created it. */
export class Room {
  readonly table: LoggedTable;
  readonly presence: Presence;
  readonly names: TableNames;
  visitedAt = Date.now();
  private readonly logging: Logging;
  private readonly audience = new Audience();
  private readonly seedHash: string;
  private readonly tokens = new Map<string, number>();
  private readonly clock: Clock;
  private readonly pacer: Pacer;
  /** The pacing actions that are on their way to the log. */
  private pacing: Promise<void> | undefined;

  constructor(
    logging: Logging,
    config: TableConfig,
    controller: GameController,
    snapshot: TableSnapshot,
    names: TableNames,
  ) {
    this.logging = logging;
    this.names = names;
    this.table = new LoggedTable(logging, config, controller, snapshot, (entry) => this.changed(entry));
    this.presence = new Presence(logging, this.table, () => {
      this.pacer.see(this.presence.players);
      this.changed();
    });
    this.clock = new Clock(this.table, (until) => void this.timeOut(until));
    this.pacer = new Pacer(this.table, () => this.pace());
    this.seedHash = seedHash(config.seed);
  }

  get watched(): boolean {
    return !this.audience.empty;
  }

  /** Notes that someone has asked for this table, which starts its clock again if that had stopped. */
  visit(): void {
    this.visitedAt = Date.now();
    if (this.table.snapshot.waiting && this.clock.due === null) this.changed();
    else this.pace();
  }

  seatOf(token: string): number {
    let seat = this.tokens.get(token);
    if (seat === undefined) {
      seat = readToken(this.table.config, token);
      this.tokens.set(token, seat);
    }
    return seat;
  }

  frame(seat: number | undefined): Frame {
    return frameOf(this.table.controller, this.frameForSeat()(seat));
  }

  info(): RoomInfo {
    const { config, snapshot, status } = this.table;
    const { closed, state, members, awaited = 0 } = snapshot;
    const hidden = isSealed(config);
    const info: RoomInfo = {
      id: config.id,
      game: config.game,
      ...modeOf(this.table.controller, status.run),
      rules: config.rules,
      profile: config.profile,
      release: config.releaseId,
      ...boardInfo(config.board),
      ...(config.closesAt && { closesAt: config.closesAt.getTime() }),
      kind: config.kind,
      visibility: config.visibility,
      ranked: state.ranked,
      joiningUnranks: !closed && !hidden && status.joiningUnranks === true,
      progress: status.run && progressOf(this.table.controller, snapshot),
      awaited: !closed && status.run?.plays === 0 ? awaited : 0,
      host: state.host,
      openRoles: closed || hidden || snapshot.locked ? [] : status.openRoles,
      present: this.presence.players.filter((name) => members.some(({ player }) => player === name)),
      deadline: this.clock.due,
      seedHash: this.seedHash,
      closed,
    };
    return this.names.show(closed && !hidden ? { ...info, seed: config.seed } : info);
  }

  /** Sends a watcher a frame and then patches, until the function that it returns is called. */
  watch(watcher: Watcher): () => void {
    this.audience.add(watcher, this.frameForSeat());
    this.presence.setOwn(this.audience.players);
    this.pace();
    return () => {
      this.audience.remove(watcher);
      this.presence.setOwn(this.watched ? this.audience.players : null);
      this.visitedAt = Date.now();
    };
  }

  /** Seats a player, and returns their seat. A repeat with the same key gets the same seat. */
  async join(request: Omit<Arrival, "earlierSeats">, { userId }: Visitor, key: string | null): Promise<number> {
    const arriving = { ...request, earlierSeats: userId ? await this.seatsOf(userId) : [] };
    const decide: Request["decide"] = (snapshot) => arrival(this.table.controller, snapshot, arriving);
    return (await this.table.submit({ decide, key, userId })).seq;
  }

  /** Lists the seats that an account has had here. */
  async seatsOf(userId: string): Promise<number[]> {
    const where = { roomId: this.table.config.id, userId };
    return (await this.logging.store.db.member.findMany({ where, select: { since: true } })).map(({ since }) => since);
  }

  /** Unseats a player or a spectator, for the host. */
  remove(seat: number, { player, lock, idempotencyKey }: RemoveRequest): Promise<number> {
    return this.submitFor(seat, { type: "REMOVE_PLAYER", player }, idempotencyKey, (snapshot, action) => {
      const played = unlessHost(snapshot, seat, "remove someone") ?? this.table.controller.play(snapshot.state, action);
      return played.ok && lock ? { ...played, locks: true } : played;
    });
  }

  act(seat: number, asShown: unknown, idempotencyKey: string | undefined): Promise<number> {
    return this.submitFor(seat, asShown, idempotencyKey, (snapshot, action, player) => {
      this.pacer.forget(player);
      const played = this.table.controller.act(snapshot.state, player, action);
      return played.ok ? played : this.names.reworded(played, snapshot, player, action);
    });
  }

  /** Closes the table for good. Its host may if nobody else is playing, and with no seat it is the server that does. */
  async close(seat?: number): Promise<void> {
    const decide: Request["decide"] = (snapshot) => {
      const { state } = snapshot;
      const notHost = seat !== undefined && unlessHost(snapshot, seat, "close the table");
      if (notHost) return notHost;
      if (seat !== undefined && playersOf(snapshot).length > 1) {
        return refused("OTHERS_PLAYING", "Others are playing here. Leave the table instead.");
      }
      return { ok: true, state, steps: [], faults: [], closes: true };
    };
    await this.table.submit({ decide }).catch((error) => {
      if (refusalFor(error).code !== "TABLE_CLOSED") throw error;
    });
  }

  /** Benches those of some products and rules that this table still plays. It is done before any request made after this. */
  bench(products: readonly string[]): void {
    const { controller, snapshot, config } = this.table;
    // A designer must be able to preview the fix.
    if (snapshot.closed || config.kind === "preview" || config.kind === "development") return;
    for (const productId of products) {
      if (!controller.content.has(productId) || snapshot.state.benched.includes(productId)) continue;
      void this.asServer(({ state }) => controller.play(state, { type: "BENCH_PRODUCT", productId }));
    }
  }

  /** Sends the watchers what has changed since a name was hidden, or shown again. */
  renamed(): void {
    if (this.watched) this.audience.show(this.frameForSeat(), () => []);
  }

  /** Stops the clock and stores a snapshot. */
  async rest(): Promise<void> {
    await this.presence.stop();
    await this.table.stop();
    this.clock.stop();
  }

  /** Logs what `play` makes of a seat's action, once for each key, and returns the number of its entry. */
  private async submitFor(
    seat: number,
    asShown: unknown,
    idempotencyKey: string | undefined,
    play: (snapshot: TableSnapshot, action: unknown, player: string) => Proposal | Refused,
  ): Promise<number> {
    const action = this.names.real(asShown, this.table.snapshot);
    const { seq, entry, repeated } = await this.table.submit({
      decide(snapshot) {
        const player = playerAt(snapshot, seat);
        if (player !== undefined) return play(snapshot, action, player);
        return wasRemoved(snapshot, seat) ? REMOVED : SEAT_GONE;
      },
      key: idempotencyKey === undefined ? null : `${seat} ${idempotencyKey}`,
    });
    if (repeated && !couldBeFrom(entry, action)) {
      throw new BoxmanError("IDEMPOTENCY_KEY_REUSED", "That idempotency key was used for another action.");
    }
    // The answer waits for whatever the server does next, so that a client is not shown a round that is already over.
    await this.pacing;
    return seq;
  }

  private frameForSeat(): FrameForSeat {
    const { controller, snapshot } = this.table;
    const { state } = controller.seatState(this.names.stateOf(snapshot));
    const room = this.info();
    return (seat) => {
      const player = playerAt(snapshot, seat);
      const revealed = controller.revealedTo(snapshot.state, player);
      const removed = wasRemoved(snapshot, seat);
      return { seq: snapshot.seq, player: this.names.player(player) ?? null, removed, room, state, revealed };
    };
  }

  private changed(entry?: Entry): void {
    this.clock.follow();
    if (this.watched) {
      const events = entry?.steps.flatMap((step) => step.events) ?? [];
      const state = this.names.stateOf(this.table.snapshot);
      this.audience.show(this.frameForSeat(), (player) => this.names.eventsFor(state, events, player));
    }
    this.pace();
  }

  /** Sends what is due at a table that has asked to be paced, or at which a player's page has asked. */
  private pace(): void {
    if (this.pacing || !(this.table.snapshot.paced || this.audience.paced) || !this.pacer.hasWork) return;
    const { seq } = this.table.snapshot;
    // It is sent in its turn with the players' actions, and only once it is known who has come back on other processes.
    const sent = this.presence.refresh().then(
      () => this.asServer(({ state }) => this.pacer.play(state, NOTHING_TO_DO)),
      () => false,
    );
    this.pacing = sent.then((reached) => {
      this.pacing = undefined;
      if (!reached) setTimeout(() => this.pace(), RETRY_MS).unref();
      else if (this.table.snapshot.seq > seq) this.pace();
    });
  }

  /** Every process that holds the table tries this. The log lets one through, and the rest find a new deadline. */
  private async timeOut(until: number): Promise<void> {
    if (!this.watched && Date.now() - this.visitedAt > ATTENTION_MS) {
      this.clock.stop();
      return;
    }
    const reached = await this.asServer(({ state, waiting }) =>
      waiting?.until === until ? this.table.controller.play(state, { type: "TIMEOUT" }) : NOTHING_TO_DO,
    );
    if (!reached) this.clock.retry(until, RETRY_MS);
  }

  /** Sends an action that nobody is waiting on. Returns false if it failed, rather than being applied or refused. */
  private async asServer(decide: Request["decide"]): Promise<boolean> {
    try {
      await this.table.submit({ decide });
    } catch (err) {
      if (refusalFor(err).status < 429) return true;
      this.logging.log.warn({ err }, "An action of the server failed");
      return false;
    }
    return true;
  }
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
