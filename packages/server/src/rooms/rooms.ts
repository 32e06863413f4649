import { BoxmanError, type Mode, STATE_VERSION } from "@boxman/engine";
import type { Caller } from "../accounts/caller.ts";
import type { Credentials } from "../accounts/credentials.ts";
import { type People, seatKey } from "../accounts/people.ts";
import { banned, type User } from "../accounts/roles.ts";
import { Unlocks } from "../collection/unlocks.ts";
import { newerData } from "../database/migrate.ts";
import type { Dailies } from "../events/dailies.ts";
import type { Events } from "../events/events.ts";
import type { Limits } from "../limits.ts";
import type { Names } from "../moderation/names.ts";
import { TableNames } from "../moderation/table-names.ts";
import type { RateLimits } from "../rate-limits.ts";
import type { Benchings } from "../releases/benchings.ts";
import type { Groups } from "../releases/groups.ts";
import type { Release } from "../releases/release.ts";
import type { Releases } from "../releases/releases.ts";
import { currentSeason } from "../seasons/seasons.ts";
import { storedSnapshot } from "./archive.ts";
import { DAILY, isSealed, NO_BOARD, sealed } from "./board.ts";
import type { Logging } from "./logged-table.ts";
import { type FormerSeat, playAgain } from "./next-run.ts";
import { type Opened, type Opening, openTable } from "./opening.ts";
import type {
  ActRequest,
  CreateRequest,
  Frame,
  JoinRequest,
  LiveCreateRequest,
  RemoveRequest,
  RoomKind,
} from "./protocol.ts";
import { Room } from "./room.ts";
import { credentialOf, seatToken } from "./seat-tokens.ts";
import type { TableSnapshot } from "./snapshot.ts";
import { admitVisitor, arrivalKey, type Visitor } from "./visitor.ts";

export interface RoomsNeed extends Logging {
  readonly limits: Limits;
  readonly rates: RateLimits;
  readonly people: People;
  readonly names: Names;
  readonly credentials: Credentials;
  readonly releases: Releases;
  readonly groups: Groups;
  readonly events: Events;
  readonly dailies: Dailies;
  readonly benchings: Benchings;
}

/** The way to every table, for tRPC and REST alike. A table is read into memory when it is first asked for. */
export class Rooms {
  readonly loaded = new Map<string, Room>();
  readonly names: Names;
  private readonly needs: RoomsNeed;
  private readonly loading = new Map<string, Promise<Room>>();

  constructor(needs: RoomsNeed) {
    this.needs = needs;
    this.names = needs.names;
    const { bus } = needs.store;
    bus.on("moved", ({ room: id, seq }) => this.loaded.get(id)?.table.follow(seq));
    bus.on("presence", (id) => this.loaded.get(id)?.presence.check());
    bus.on("gap", () => {
      for (const room of this.loaded.values()) room.presence.reconnect();
    });
    needs.metrics.gauge("boxman_tables_in_memory", "Tables that this process has in memory.", () => this.loaded.size);
  }

  /** Opens a table on the live release, or on the staged one if the caller is in a rollout's share. */
  async create(asked: LiveCreateRequest, caller: Caller): Promise<Opened> {
    const { rates, store, dailies } = this.needs;
    const { event, after, unlocks, ...given } = asked;
    await rates.take("arrivalsPerMinute", caller.address);
    const visitor = await admitVisitor(this.needs, caller, given.player);
    if (after) {
      return playAgain(this, store, await this.formerSeat(after), asked, visitor, (request, previous) =>
        this.openLive(request, caller, visitor, { previous, unlocks }),
      );
    }
    const request = { ...given, mode: modeFor(event, given.mode) };
    if (event === DAILY) return dailies.open(request, visitor, await caller.identify());
    return this.openLive(request, caller, visitor, { event, unlocks });
  }

  /** Opens a table on any stored release. It is unranked, unlisted and left out of all figures. */
  async createPrivate(
    request: CreateRequest,
    caller: Caller,
    kind: Exclude<RoomKind, "live">,
    release: Release,
  ): Promise<Opened> {
    await this.needs.rates.take("arrivalsPerMinute", caller.address);
    const enter: Opening["enter"] = async (mode) => {
      if (kind !== "development") await this.needs.events.assertMayTry(release, mode, caller);
      return { board: NO_BOARD };
    };
    const visitor = await admitVisitor(this.needs, caller, request.player);
    return openTable(this.needs, this.needs.limits, request, visitor, { release, kind, enter });
  }

  async join(request: JoinRequest, caller: Caller): Promise<{ token: string }> {
    await this.needs.rates.take("arrivalsPerMinute", caller.address);
    const visitor = await admitVisitor(this.needs, caller, request.player);
    const room = await this.room(request.id);
    if (isSealed(room.table.config)) throw sealed();
    const seat = await room.join(request, visitor, arrivalKey(visitor, request));
    return { token: seatToken(room.table.config, seat, visitor.credential) };
  }

  /** Resolves once the action is on disk. */
  async act({ id, token, action, idempotencyKey }: ActRequest): Promise<{ seq: number }> {
    const room = await this.room(id);
    return { seq: await room.act(await this.admit(room, token), action, idempotencyKey) };
  }

  async frame(id: string, token: string | undefined): Promise<Frame> {
    const room = await this.current(id);
    return room.frame(await this.viewer(room, token));
  }

  /** Returns the seat that a token may look from, or none without a token. Throws if the token is wrong or has lapsed. */
  async viewer(room: Room, token: string | undefined): Promise<number | undefined> {
    if (token !== undefined) return this.seatFor(room, token);
    if (isSealed(room.table.config)) throw sealed();
    return undefined;
  }

  /** Calls `onLapsed` soon after the token's session or API key has ended. Returns a function that stops watching. */
  watchToken(token: string | undefined, onLapsed: (error: BoxmanError) => void): () => void {
    const credential = token && credentialOf(token);
    return credential ? this.needs.credentials.watch(credential, onLapsed) : () => {};
  }

  /** Returns the seat that a user has at a table. If they have none, it is the one that they were removed from, if any. */
  async seat(id: string, { id: userId, credential }: User): Promise<{ player: string; token: string } | null> {
    const room = await this.current(id);
    const own = await room.seatsOf(userId);
    const { snapshot, config } = room.table;
    const member = [...(snapshot.removed ?? []), ...snapshot.members].findLast(({ since }) => own.includes(since));
    if (!member) return null;
    return { player: room.names.player(member.player), token: seatToken(config, member.since, credential) };
  }

  async remove(request: RemoveRequest): Promise<{ seq: number }> {
    const room = await this.room(request.id);
    return { seq: await room.remove(await this.admit(room, request.token), request) };
  }

  /** Returns a token's seat at a table that may have closed on another process just now. */
  async formerSeat({ id, token }: Opened): Promise<FormerSeat> {
    const room = await this.current(id);
    return { room, seat: await this.admit(room, token) };
  }

  /** Closes a table for its host, or with no token for the server. */
  async close(id: string, token?: string): Promise<void> {
    const room = await this.room(id);
    await room.close(token === undefined ? undefined : await this.admit(room, token));
  }

  /** Has every table in memory take up the benchings. The rest do when they are read. */
  applyBenchings(): void {
    for (const room of this.loaded.values()) room.bench(this.needs.benchings.products.value);
  }

  /** Returns a table once it has read every action that any process has acknowledged. */
  async current(id: string): Promise<Room> {
    const room = await this.room(id);
    await Promise.all([room.table.refresh(), room.presence.refresh()]);
    return room;
  }

  async room(id: string): Promise<Room> {
    const room = this.loaded.get(id) ?? (await (this.loading.get(id) ?? this.load(id)));
    const { config, snapshot } = room.table;
    if (config.closesAt && !snapshot.closed && Date.now() >= config.closesAt.getTime()) await this.closeIfDue(room);
    room.visit();
    return room;
  }

  private async openLive(
    request: CreateRequest,
    caller: Caller,
    visitor: Visitor,
    options: Pick<Opening, "previous"> & Pick<LiveCreateRequest, "event" | "unlocks">,
  ): Promise<Opened> {
    const { event, previous, unlocks } = options;
    const { store, groups, events, limits } = this.needs;
    const season = await currentSeason(store.db);
    const placement = await groups.placement(caller);
    // A release that changes the game starts a season, so a table must not get one from before that and one from after.
    if (season !== (await currentSeason(store.db))) return this.openLive(request, caller, visitor, options);
    if (event !== undefined) events.assertIn(placement.release, event);
    const opening: Opening = { ...placement, kind: "live", previous, enter: (mode) => events.enter(mode, season) };
    if (unlocks && request.seed === undefined) {
      opening.lockedAt = async (content) =>
        (await Unlocks.of(this.needs, placement.release, request.game, visitor.userId)).lockedAt(content);
    }
    return openTable(this.needs, limits, request, visitor, opening);
  }

  /** Reads the closing time again first, because a release may have moved the end of the table's event. */
  private async closeIfDue(room: Room): Promise<void> {
    const { config } = room.table;
    const row = await this.needs.store.db.room.findUnique({ where: { id: config.id }, select: { closesAt: true } });
    if (row?.closesAt && Date.now() < row.closesAt.getTime()) config.closesAt = row.closesAt;
    else await room.close();
  }

  private async seatFor(room: Room, token: string): Promise<number> {
    const seat = room.seatOf(token);
    await this.needs.credentials.require(credentialOf(token));
    return seat;
  }

  /** Returns the seat that a token may act for. A banned user may still look from theirs. */
  private async admit(room: Room, token: string): Promise<number> {
    const seat = await this.seatFor(room, token);
    const barred = this.needs.people.bannedSeats.value;
    if (barred.size > 0 && barred.has(seatKey(room.table.config.id, seat))) throw banned();
    return seat;
  }

  private load(id: string): Promise<Room> {
    const loading = this.read(id).finally(() => this.loading.delete(id));
    this.loading.set(id, loading);
    return loading;
  }

  private async read(id: string): Promise<Room> {
    const { store, releases, benchings, limits, log } = this.needs;
    const row = await store.db.room.findUnique({ where: { id } });
    if (!row) throw new BoxmanError("NO_SUCH_TABLE", "There is no such table.");
    const { snapshot: _, listing, activeAt, formerNames, ...config } = row;
    const controller = (await releases.get(config.releaseId)).controller(config.game, config.profile);
    const snapshot: TableSnapshot = JSON.parse(await storedSnapshot(store.db, row));
    const { rulesVersion = config.rulesVersion } = snapshot;
    if (rulesVersion > controller.game.rulesVersion || snapshot.state.version > STATE_VERSION) {
      throw newerData("This table");
    }
    const room = new Room(
      this.needs,
      config,
      controller,
      snapshot,
      new TableNames(this.needs.names, controller, formerNames),
    );
    await room.table.catchUp();
    if (!room.table.snapshot.closed && Date.now() - activeAt.getTime() > limits.idleSeconds * 500) {
      // It comes back into the lobby. A table can still be looked at while the database cannot be written.
      await store.db.room
        .updateMany({ where: { id }, data: { activeAt: new Date() } })
        .catch((err) => log.warn({ err }, "Could not mark a table as active"));
    }
    // Nothing is awaited between these two lines, so a new benching is either known here or finds the table in memory.
    room.bench(benchings.products.value);
    this.loaded.set(id, room);
    return room;
  }
}

/** An event is a run in the mode that has its id, and the daily run is a plain one. */
function modeFor(event: string | undefined, mode: Mode | undefined): Mode {
  if (event === undefined) {
    if (mode === undefined) throw new BoxmanError("INVALID_REQUEST", "mode: give a mode, or an event.");
    return mode;
  }
  if (mode === undefined || mode === "run" || mode === event) return event === DAILY ? "run" : (event as Mode);
  throw new BoxmanError("INVALID_REQUEST", "An event is a run in a mode of its own. Leave mode out.");
}
