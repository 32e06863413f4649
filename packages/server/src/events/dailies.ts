import { BoxmanError, newSeed } from "@boxman/engine";
import { audit } from "../accounts/audit.ts";
import { requireRole, type User } from "../accounts/roles.ts";
import { type Database, isClash, type Rows } from "../database/store.ts";
import type { Limits } from "../limits.ts";
import { DEFAULT_PROFILE } from "../releases/release.ts";
import type { Releases } from "../releases/releases.ts";
import { boardName } from "../rooms/board.ts";
import type { Logging } from "../rooms/logged-table.ts";
import { type Opened, openTable } from "../rooms/opening.ts";
import type { CreateRequest } from "../rooms/protocol.ts";
import { seatToken } from "../rooms/seat-tokens.ts";
import { OPENING } from "../rooms/snapshot.ts";
import type { Visitor } from "../rooms/visitor.ts";
import { datesOf, today } from "./days.ts";

interface DailiesNeed extends Logging {
  readonly releases: Releases;
  readonly limits: Limits;
}

/** A game's daily run is on unless there is a setting with this prefix and its id. */
const OFF = "daily-off:";

/** Opens the daily runs. Each has one secret seed and one release, and every signed-up account has one attempt at it. */
export class Dailies {
  private readonly needs: DailiesNeed;
  private readonly db: Database;

  constructor(needs: DailiesNeed) {
    this.needs = needs;
    this.db = needs.store.db;
  }

  /** Opens a user's table for today, or returns their seat at it while it is open. */
  async open(request: CreateRequest, visitor: Visitor, caller: User | null): Promise<Opened> {
    if (!caller) throw new BoxmanError("UNAUTHENTICATED", "The daily run is for signed-up players. Sign in first.");
    const { id: userId, credential } = requireRole(caller, "player");
    const { releases, limits } = this.needs;
    const { game } = request;
    const live = await releases.live();
    assertSameForAll(request, live.controller(game, DEFAULT_PROFILE).game.ruleSets[0]);
    const day = today();
    const resume = async (): Promise<Opened | undefined> => {
      const room = await this.db.dailyAttempt
        .findUnique({ where: { userId_game_day: { userId, game, day } } })
        .room({ select: { id: true, tokenKey: true, closedAt: true } });
      if (room?.closedAt) {
        throw new BoxmanError("ATTEMPT_TAKEN", "You have played today's run. The next one begins at 00:00 UTC.");
      }
      return room ? { id: room.id, token: seatToken(room, OPENING, credential) } : undefined;
    };
    const earlier = await resume();
    if (earlier) return earlier;
    if ((await this.turnedOff()).includes(game)) {
      throw new BoxmanError("NO_SUCH_EVENT", `The daily run of ${game} is turned off.`);
    }
    const { releaseId, seed, closesAt } = await this.fix(game, day, live.id);
    const entrance = { board: boardName.daily(day), closesAt, seed, attempt: { userId, game, day } };
    return openTable(
      this.needs,
      limits,
      // The attempt makes a repeat safe. A key that a client used again tomorrow would give it today's table.
      { ...request, visibility: "invite", idempotencyKey: undefined },
      visitor,
      { release: await releases.get(releaseId), kind: "live", enter: async () => entrance },
    ).catch(async (error) => {
      const twin = isClash(error) && (await resume());
      if (twin) return twin;
      throw error;
    });
  }

  /** Returns the ids of the games that have no daily run. */
  async turnedOff(): Promise<string[]> {
    const rows = await this.db.setting.findMany({ where: { key: { startsWith: OFF } }, select: { key: true } });
    return rows.map(({ key }) => key.slice(OFF.length));
  }

  /** Turns a game's daily run on or off. Tables that are open play on, and the day keeps its seed. */
  async turn(actorId: string, game: string, on: boolean): Promise<void> {
    const key = OFF + game;
    await this.db.$transaction(async (tx) => {
      const changed = on
        ? (await tx.setting.deleteMany({ where: { key } })).count
        : await tx.$executeRaw`INSERT INTO "Setting" ("key", "value") VALUES (${key}, '') ON CONFLICT DO NOTHING`;
      if (changed > 0) await audit(tx, actorId, on ? "daily.on" : "daily.off", game);
    });
  }

  /** Returns a day's run. If this is its first attempt, it gets a new seed and the given release. */
  private async fix(game: string, day: string, releaseId: string): Promise<Rows.Daily> {
    const where = { game_day: { game, day } };
    const closesAt = new Date(datesOf(day).endsAt + this.needs.limits.graceMinutes * 60_000);
    const create = (): Promise<Rows.Daily> =>
      this.db.$transaction(async (tx) => {
        const daily = await tx.daily.create({ data: { game, day, releaseId, seed: newSeed(), closesAt } });
        await audit(tx, null, "daily.begin", `${game} ${day}`, { releaseId });
        return daily;
      });
    return (
      (await this.db.daily.findUnique({ where })) ??
      create().catch((error) => (isClash(error) ? this.db.daily.findUniqueOrThrow({ where }) : Promise.reject(error)))
    );
  }
}

/** Throws if a request asks for anything that the day's other players do not have. */
function assertSameForAll({ profile, rules, seed, visibility }: CreateRequest, usualRules?: string): void {
  const [field] = Object.entries({
    profile: profile !== undefined && profile !== DEFAULT_PROFILE,
    rules: rules !== undefined && rules !== usualRules,
    seed: seed !== undefined,
    visibility: visibility === "public",
  }).find(([, differs]) => differs) ?? [undefined];
  if (field) {
    throw new BoxmanError(
      "INVALID_REQUEST",
      `The daily run is the same for everyone, and private. Leave ${field} out.`,
    );
  }
}
