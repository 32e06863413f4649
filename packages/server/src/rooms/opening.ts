import { randomBytes } from "node:crypto";
import { BoxmanError, type Content, isModeId, type ModeInfo, newSeed } from "@boxman/engine";
import { isClash, type Rows } from "../database/store.ts";
import type { Limits } from "../limits.ts";
import { thrown } from "../refusals.ts";
import type { Placement } from "../releases/groups.ts";
import { DEFAULT_PROFILE } from "../releases/release.ts";
import { snapshotColumns } from "./derived-rows.ts";
import { entryFor, type Logging } from "./logged-table.ts";
import type { CreateRequest, RoomKind } from "./protocol.ts";
import { seatToken } from "./seat-tokens.ts";
import { advance, emptySnapshot, OPENING } from "./snapshot.ts";
import { type TableConfig, tableOptions } from "./table-config.ts";
import { withinShare } from "./time-share.ts";
import { arrivalKey, type Visitor } from "./visitor.ts";

export interface Opened {
  readonly id: string;
  /** The host's. */
  readonly token: string;
}

/** What a table gets from the season, event or daily run that it belongs to. */
export interface Entrance extends Partial<Pick<TableConfig, "closesAt" | "seed">> {
  readonly board: string;
  /** The attempt that the table spends. Both are stored, or neither. */
  readonly attempt?: Omit<Rows.DailyAttempt, "roomId">;
}

export interface Opening extends Placement {
  readonly kind: RoomKind;
  /** The closed table that this one follows, how many were playing there, and the key by which a repeat is known. */
  readonly previous?: { readonly id: string; readonly party: number; readonly key: string };
  /** Throws if the mode cannot be played now. */
  enter(mode: ModeInfo | null): Promise<Entrance>;
  /** Lists the products that the table may not offer. Throws if its mode is locked. */
  lockedAt?(content: Content): Promise<readonly string[]>;
}

/** A pack's mode is a run under a profile of its own, so a request cannot mix it with free play or another profile. */
function assertOneProfile({ mode: asked, profile }: CreateRequest, mode: ModeInfo | null): void {
  if (!mode) return;
  if (asked === "free") throw new BoxmanError("INVALID_REQUEST", `${mode.name} is a run, so it has no free play.`);
  if (profile === undefined || profile === mode.id || profile === mode.profile) return;
  throw new BoxmanError("INVALID_REQUEST", `${mode.name} is made from the ${mode.profile} profile. Leave profile out.`);
}

/** Stores a new table with its host seated, or finds the one that the same request opened before. */
export async function openTable(
  { store, metrics }: Logging,
  limits: Limits,
  request: CreateRequest,
  visitor: Visitor,
  { release, rollout, kind, previous, enter, lockedAt }: Opening,
): Promise<Opened> {
  const { db } = store;
  const { owner, userId, credential } = visitor;
  const requestKey = previous?.key ?? arrivalKey(visitor, request);
  const findEarlier = async (): Promise<Opened | undefined> => {
    const row =
      requestKey && (await db.room.findUnique({ where: { requestKey }, select: { id: true, tokenKey: true } }));
    return row ? { id: row.id, token: seatToken(row, OPENING, credential) } : undefined;
  };
  const earlier = await findEarlier();
  if (earlier) return earlier;

  const { game, mode, player } = request;
  const profile = isModeId(mode) ? mode : (request.profile ?? DEFAULT_PROFILE);
  const controller = release.controller(game, profile);
  assertOneProfile(request, controller.content.mode);
  const { board, closesAt = null, seed, attempt } = await enter(controller.content.mode);
  const config: TableConfig = {
    id: randomBytes(16).toString("base64url"),
    game,
    rulesVersion: controller.game.rulesVersion,
    mode,
    rules: request.rules ?? (controller.game.ruleSets[0] as string),
    releaseId: release.id,
    profile,
    kind,
    visibility: kind === "live" ? (request.visibility ?? "public") : "invite",
    ranked: kind === "live" && request.seed === undefined,
    seed: seed ?? request.seed ?? newSeed(),
    tokenKey: randomBytes(24).toString("base64url"),
    board,
    closesAt,
    previousId: previous?.id ?? null,
  };
  const locked = await lockedAt?.(controller.content);
  const played = await withinShare(kind, () => controller.open({ ...tableOptions(config), locked }, player, mode));
  if (!played.ok) throw thrown(played);
  const empty = emptySnapshot(controller, tableOptions(config));
  const logged = entryFor(controller, empty, played, controller.status(played.state));
  const entry = { ...logged, paced: request.paced, party: previous?.party };
  const snapshot = advance(controller, empty, entry, played.state);

  const allowed = userId ? limits.openTablesPerUser : limits.openTablesPerAddress;
  // `boxman dev` opens a development table at every save, and no request can open one.
  if (kind !== "development" && (await db.room.count({ where: { owner, closedAt: null } })) >= allowed) {
    throw new BoxmanError("TOO_MANY_TABLES", `You have ${allowed} tables open, which is the limit. Close one first.`);
  }
  const now = new Date();
  const member = userId && { since: OPENING, userId, player, role: controller.game.roles[0] as string, joinedAt: now };
  try {
    await db.room.create({
      data: {
        ...config,
        ...snapshotColumns(controller, snapshot),
        owner,
        requestKey,
        activeAt: now,
        log: { create: { seq: OPENING, body: JSON.stringify(entry) } },
        ...(rollout && { rollout: { create: rollout } }),
        ...(attempt && { attempt: { create: attempt } }),
        ...(member && { members: { create: member } }),
      },
      select: { id: true },
    });
  } catch (error) {
    const twin = isClash(error) && (await findEarlier());
    if (twin) return twin;
    throw error;
  }
  metrics.entries.inc();
  return { id: config.id, token: seatToken(config, OPENING, credential) };
}
