import {
  type Content,
  type EngineEvent,
  type FeatDef,
  findSeat,
  type GameEvent,
  isMatch,
  playerOf,
  type RunStatus,
  SPECTATOR,
  type Step,
  type TableCore,
} from "@boxman/engine";

/** What one player has done so far in a table's run. It is part of the snapshot, and so follows from the log. */
export interface SeatTally {
  /** They sat down after the first roll or hand. */
  readonly late: boolean;
  /** The number that each feat makes of their events, by its id. */
  readonly counts: Readonly<Record<string, number>>;
  /** The products that they have held. */
  readonly held: readonly string[];
}

/** The tallies of the players who are seated now, by the log entry that seated each. */
export type SeatTallies = Readonly<Record<number, SeatTally>>;

interface Seated {
  readonly state: TableCore;
  readonly run: RunStatus;
  readonly members: readonly { readonly player: string; readonly since: number }[];
}

/** Adds the steps of a log entry, which led to this table, to its players' tallies. */
export function tallySeats(
  { feats }: Content,
  before: SeatTallies | undefined,
  steps: readonly Step[],
  { state, members, run }: Seated,
): SeatTallies {
  const tallies: Record<number, SeatTally> = {};
  for (const { player, since } of members) {
    const seat = findSeat(state, player);
    if (!seat || seat.role === SPECTATOR) continue;
    let tally = before?.[since] ?? { late: run.plays > 0, counts: {}, held: [] };
    for (const event of steps.flatMap(({ events }) => events)) {
      if (isFor(state, event, player)) tally = withEvent(tally, event, feats);
    }
    // A loan or an investment is taken with no event of the engine's.
    tallies[since] = seat.ledger.positions.reduce((each, { id }) => holding(each, id), tally);
  }
  return tallies;
}

/** An event that names no player, such as a roll, is everyone's. */
function isFor(state: TableCore, event: GameEvent, player: string): boolean {
  if (!("player" in event)) return true;
  const seat = findSeat(state, String(event.player));
  return seat !== undefined && playerOf(seat) === player;
}

function holding(tally: SeatTally, product: string): SeatTally {
  return tally.held.includes(product) ? tally : { ...tally, held: [...tally.held, product] };
}

function withEvent(before: SeatTally, event: GameEvent, feats: readonly FeatDef[]): SeatTally {
  let tally = before;
  const shared = event as EngineEvent;
  if (shared.type === "GAINED") tally = holding(tally, shared.product);
  if (shared.type === "MODIFIED") tally = holding(tally, shared.modifier);
  for (const feat of feats) {
    if (feat.event?.type !== event.type) continue;
    const sofar = tally.counts[feat.id] ?? 0;
    const now = countAfter(feat, sofar, { ...event });
    if (now > sofar) tally = { ...tally, counts: { ...tally.counts, [feat.id]: now } };
  }
  return tally;
}

function countAfter({ event: wanted, sum, highest }: FeatDef, sofar: number, event: Record<string, unknown>): number {
  const isWanted = Object.entries(wanted ?? {}).every(([field, values]) =>
    [values].flat().some((value) => isMatch(value, event[field])),
  );
  if (!isWanted) return sofar;
  if (highest) return Math.max(sofar, Number(event[highest]));
  return sofar + (sum ? Number(event[sum]) : 1);
}
