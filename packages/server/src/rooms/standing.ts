import {
  BoxmanError,
  type EngineEvent,
  findSeat,
  type GameController,
  type Step,
  sameJson,
  type TableCore,
  type TableOptions,
} from "@boxman/engine";
import { asLogged } from "@boxman/packs";

/** What the log holds of one acknowledged request. */
export interface Entry {
  readonly at: number;
  /** Usually one. There are more when a table opens or a product is benched, and none when it only closes. */
  readonly steps: readonly Step[];
  /** What the table waits on afterwards, and until when. */
  readonly waiting?: { readonly key: string; readonly until: number };
  readonly closes?: true;
}

/** A seated player. `since` is the entry that seated them, which tells them from an earlier player of that name. */
export interface Member {
  readonly player: string;
  readonly since: number;
}

export type ProductTally = Readonly<Record<string, { readonly offered: number; readonly picked: number }>>;

/** A table after some entry of its log. It follows from the log alone, and is what a snapshot holds. */
export interface Standing {
  readonly seq: number;
  readonly state: TableCore;
  readonly members: readonly Member[];
  readonly waiting: NonNullable<Entry["waiting"]> | null;
  readonly closed: boolean;
  readonly tally: ProductTally;
}

/** The entry that seats the host. */
export const OPENING = 1;

export function emptyStanding(controller: GameController, options: TableOptions): Standing {
  return { seq: 0, state: controller.initialState(options), members: [], waiting: null, closed: false, tally: {} };
}

/** Adds an entry whose actions have been played, and led to `state`. */
export function advance(before: Standing, entry: Entry, state: TableCore): Standing {
  const seq = before.seq + 1;
  let { members, tally } = before;
  for (const { action, events } of entry.steps) {
    if (action.type === "JOIN_TABLE") members = [...members, { player: String(action.player), since: seq }];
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
  return { seq, state, members, waiting: entry.waiting ?? null, closed: entry.closes ?? false, tally };
}

/** Plays a stored step again. Throws unless it gives the very events that were stored. */
export function rerunStep(
  controller: GameController,
  state: TableCore,
  { action, events }: Step,
  seq: number,
): TableCore {
  const applied = asLogged(() => controller.apply(state, action));
  if (applied.ok && sameJson(JSON.parse(JSON.stringify(applied.events)), events)) return applied.state;
  const why = applied.ok ? "gives other events than were logged" : `is refused (${applied.code})`;
  throw new BoxmanError("LOG_MISMATCH", `Entry ${seq} of the log, ${action.type}, ${why}.`);
}

export function rerun(controller: GameController, before: Standing, entry: Entry): Standing {
  const state = entry.steps.reduce((now, step) => rerunStep(controller, now, step, before.seq + 1), before.state);
  return advance(before, entry, state);
}

function counted(tally: ProductTally, product: string, what: "offered" | "picked"): ProductTally {
  const counts = tally[product] ?? { offered: 0, picked: 0 };
  return { ...tally, [product]: { ...counts, [what]: counts[what] + 1 } };
}
