import {
  type EngineEvent,
  findSeat,
  type GameController,
  type ProductFault,
  type RunStatus,
  recoverStep,
  SPECTATOR,
  type Step,
  type TableCore,
  type TableOptions,
} from "@boxman/engine";
import { asLogged } from "@boxman/packs";
import { immutableJSONPatch } from "immutable-json-patch";
import { type SeatTallies, tallySeats } from "../collection/seat-tally.ts";
import { newerData } from "../database/migrate.ts";
import type { Patch } from "./json-patch.ts";
import type { TableConfig } from "./table-config.ts";

/** What the log holds of one acknowledged request. */
export interface Entry {
  readonly at: number;
  /** There is usually one. There are more when a table opens or a product is benched, and none when it only closes. */
  readonly steps: readonly Step[];
  /** What the table waits on afterwards, and until when. */
  readonly waiting?: { readonly key: string; readonly until: number };
  readonly closes?: true;
  /** The host lets nobody join after this entry. */
  readonly locks?: true;
  /**
   * How the table's state changed, so that reading a log takes no rules. The first release logged no patches. Where
   * an entry has a `rulesVersion`, its patch replaces the whole state.
   */
  readonly patch?: Patch;
  /** The version of the rules from this entry on. It is logged when a table opens, and again when its rules change. */
  readonly rulesVersion?: number;
  /** Is true in the opening entry of a table that has asked the server to pace it. */
  readonly paced?: boolean | undefined;
  /** In the opening entry of a table that follows another, this is how many were playing when that one closed. */
  readonly party?: number | undefined;
}

/** A seated player. `since` is the entry that seated them, which tells them from an earlier player of that name. */
export interface Member {
  readonly player: string;
  readonly since: number;
}

/** What a run is ranked by. */
export interface Progress {
  readonly cleared: number;
  /** The plays that it had made when it cleared the last of those stages. Null if an earlier version saw that happen. */
  readonly playsToClear: number | null;
}

export type ProductTally = Readonly<Record<string, { readonly offered: number; readonly picked: number }>>;

/** A table after some entry of its log. It follows from the log alone, and is stored now and then so that the log need not be read from its start. */
export interface TableSnapshot {
  readonly seq: number;
  readonly state: TableCore;
  readonly members: readonly Member[];
  readonly waiting: NonNullable<Entry["waiting"]> | null;
  readonly closed: boolean;
  readonly tally: ProductTally;
  readonly seatTallies?: SeatTallies | undefined;
  /** The last version of the rules that the log has named. */
  readonly rulesVersion?: number | undefined;
  readonly paced?: boolean | undefined;
  /** How many of the opening entry's `party` have yet to sit down. */
  readonly awaited?: number | undefined;
  /** A snapshot that an earlier version stored lacks this, so read it through `progressOf`. */
  readonly progress?: Progress;
  /** The latest members whom a host has removed. */
  readonly removed?: readonly Member[] | undefined;
  /** The host lets nobody more join. */
  readonly locked?: true | undefined;
}

/** Describes what one log entry did to a table. */
export interface Change {
  readonly config: TableConfig;
  readonly controller: GameController;
  readonly before: TableSnapshot;
  readonly after: TableSnapshot;
  readonly faults: readonly ProductFault[];
  /** The account of whoever the entry seats. */
  readonly userId: string | null;
}

/** The number of the entry that seats the host. */
export const OPENING = 1;
/** Bounds the snapshot of a table that visitors keep joining and being removed from. */
const MOST_REMOVED = 200;

export function emptySnapshot(controller: GameController, options: TableOptions): TableSnapshot {
  return { seq: 0, state: controller.initialState(options), members: [], waiting: null, closed: false, tally: {} };
}

/** Adds an entry whose actions have been played, and led to `state`. */
export function advance(
  controller: GameController,
  before: TableSnapshot,
  entry: Entry,
  state: TableCore,
  run: RunStatus | null = controller.status(state).run,
): TableSnapshot {
  const seq = before.seq + 1;
  let { members, removed, tally } = before;
  let awaited = entry.party ?? before.awaited;
  for (const { action, events } of entry.steps) {
    if (action.type === "JOIN_TABLE") members = [...members, { player: String(action.player), since: seq }];
    if (action.type === "JOIN_TABLE" && action.role !== SPECTATOR) awaited &&= awaited - 1;
    if (action.type === "REMOVE_PLAYER") {
      removed = [...(removed ?? []), ...members.filter(({ player }) => player === action.player)].slice(-MOST_REMOVED);
    }
    for (const event of events as readonly EngineEvent[]) {
      if (event.type === "OFFERED") {
        for (const product of event.products) tally = counted(tally, product, "offered");
      } else if (event.type === "GAINED" && (event.how === "bought" || event.how === "picked")) {
        tally = counted(tally, event.product, "picked");
      }
    }
  }
  if (members.some(({ player }) => !findSeat(state, player))) {
    members = members.filter(({ player }) => findSeat(state, player));
  }
  const { waiting = null, closes: closed = false, rulesVersion = before.rulesVersion, paced = before.paced } = entry;
  let progress = progressOf(controller, before);
  if (run && run.cleared > progress.cleared) progress = { cleared: run.cleared, playsToClear: run.plays };
  const seatTallies = run
    ? tallySeats(controller.content, before.seatTallies, entry.steps, { state, members, run })
    : undefined;
  const locked = entry.locks ?? before.locked;
  return {
    seq,
    state,
    members,
    waiting,
    closed,
    tally,
    seatTallies,
    rulesVersion,
    paced,
    awaited,
    progress,
    removed,
    locked,
  };
}

export function progressOf(controller: GameController, { progress, state }: TableSnapshot): Progress {
  if (progress) return progress;
  const cleared = controller.status(state).run?.cleared ?? 0;
  return { cleared, playsToClear: cleared > 0 ? null : 0 };
}

/** Returns the state after a logged entry. */
export function stateAfter(controller: GameController, before: TableCore, entry: Entry): TableCore {
  if ((entry.rulesVersion ?? 0) > controller.game.rulesVersion) throw newerData("This table");
  if (entry.patch) return immutableJSONPatch(before, entry.patch);
  return asLogged(() => entry.steps.reduce((state, step) => recoverStep(controller, state, step), before));
}

export function readEntry(controller: GameController, before: TableSnapshot, entry: Entry): TableSnapshot {
  return advance(controller, before, entry, stateAfter(controller, before.state, entry));
}

function counted(tally: ProductTally, product: string, what: "offered" | "picked"): ProductTally {
  const counts = tally[product] ?? { offered: 0, picked: 0 };
  return { ...tally, [product]: { ...counts, [what]: counts[what] + 1 } };
}
