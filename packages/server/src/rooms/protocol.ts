import type { GameEvent, Mode, PlayerView, SeatState } from "@boxman/engine";
import { z } from "zod";
import type { Rows } from "../database/store.ts";
import type { BoardInfo } from "./board.ts";
import type { Patch } from "./json-patch.ts";
import type { Progress } from "./snapshot.ts";

export type RoomKind = Rows.RoomKind;

/** What anyone who has a table's id may know of it. */
export interface RoomInfo extends BoardInfo {
  readonly id: string;
  readonly game: string;
  readonly mode: Mode;
  /** Is there only in a pack's mode. */
  readonly modeName?: string;
  readonly rules: string;
  /** In a pack's mode, this is the mode's id. */
  readonly profile: string;
  readonly release: string;
  readonly kind: RoomKind;
  readonly visibility: Rows.Visibility;
  readonly ranked: boolean;
  /** Is true if the run would stop being ranked if someone joined it to play. */
  readonly joiningUnranks: boolean;
  /** What its run is ranked by so far, or null in free play. */
  readonly progress: Progress | null;
  /** How many players of the table before this one have yet to sit down. It is 0 from the first play on. */
  readonly awaited: number;
  readonly host: string | null;
  readonly openRoles: readonly string[];
  /** The players who are watching it over a socket now. */
  readonly present: readonly string[];
  /** When the table will stop waiting for someone. */
  readonly deadline: number | null;
  readonly seedHash: string;
  readonly closed: boolean;
  /** When the server will close the table. It is there only at a table of an event or a daily run. */
  readonly closesAt?: number;
  /** Is there only once the table is closed, and in a daily run only from `closesAt` on. */
  readonly seed?: string;
}

interface FrameHeader {
  readonly seq: number;
  readonly player: string | null;
  /** Is true if the token is of a seat that the host has removed. */
  readonly removed: boolean;
  readonly room: RoomInfo;
}

/** All that one player, or the public, is shown of a table. */
export interface Frame<V = unknown> extends PlayerView<V>, FrameHeader {}

/** All that one player may know of a table. A page works out its own `Frame` from this, with the game's own code. */
export interface StateFrame extends SeatState, FrameHeader {}

/** A subscription sends a whole frame first, and then a patch for each change. */
export type RoomUpdate<F> =
  { readonly frame: F; readonly build: string } | { readonly patch: Patch; readonly events: readonly GameEvent[] };

const word = z.string().regex(/^[\w.-]{1,64}$/, "must be 1 to 64 letters, digits or _ . -");
const player = z.string().max(1000);
const idempotencyKey = z
  .string()
  .regex(/^[ -~]{1,128}$/, "must be 1 to 128 printable ASCII characters")
  .optional();

export const nameSchema = word;
export const roomSchema = z.object({ id: word });
export const viewSchema = roomSchema.extend({ token: z.string().max(200).optional() });
export const watchSchema = viewSchema.extend({ paced: z.boolean().default(false) });
export const seatSchema = roomSchema.extend({ token: z.string().max(200) });
export const actSchema = seatSchema.extend({ action: z.unknown(), idempotencyKey });
/** With `lock`, nobody more may join the table, since whoever is removed could come back under another name. */
export const removeSchema = seatSchema.extend({ player, lock: z.boolean().optional(), idempotencyKey });
export const joinSchema = roomSchema.extend({ player, role: word, bankroll: z.number().optional(), idempotencyKey });
export const createSchema = z.object({
  game: word,
  mode: z
    .string()
    .regex(/^(free|run|[a-z0-9-]{1,100}\/[a-z0-9-]{1,100})$/, "must be free, run or a mode's id, pack/name")
    .transform((mode) => mode as Mode),
  player,
  profile: z.string().max(100).optional(),
  rules: word.optional(),
  seed: z
    .union([z.string().regex(/^[^\p{Cc}\p{Cs}]{1,200}$/u, "must be 1 to 200 characters on one line"), z.int()])
    .transform(String)
    .optional(),
  visibility: z.enum(["public", "invite"]).optional(),
  paced: z.boolean().optional(),
  idempotencyKey,
});
/** In place of a mode, a live table may name an event, or a seat at a closed table whose run it plays again. */
export const liveCreateSchema = createSchema.extend({
  mode: createSchema.shape.mode.optional(),
  event: z.string().max(201).optional(),
  after: seatSchema.optional(),
  /** Limits the table to what its host has unlocked, as the page asks. A seed or an event overrides it. */
  unlocks: z.boolean().optional(),
});

export type ActRequest = z.output<typeof actSchema>;
export type RemoveRequest = z.output<typeof removeSchema>;
export type JoinRequest = z.output<typeof joinSchema>;
export type LiveCreateRequest = z.output<typeof liveCreateSchema>;
export type CreateRequest = z.output<typeof createSchema>;
