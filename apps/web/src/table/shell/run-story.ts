import { type EngineEvent, type GameEvent, isCommanded, type TraceStep } from "@boxman/engine";

/** Tells `runStory` how to read one game's events. */
export interface StoryReading {
  /** Says whether the run starts at this event. The table may have been used for free play before it. */
  begins?(event: GameEvent): boolean;
  /** Says whether the products of a seat in this role count towards every run at the table, as a shooter's do. */
  shared?(role: string): boolean;
  /** Says whether the bankroll graph gets a point at this event. */
  marks(event: GameEvent): boolean;
  /** Returns the money that one step of a trace added, or undefined if its hook does not deal with money. */
  gain(step: TraceStep, hook: string): number | undefined;
}

export interface Contribution {
  readonly product: string;
  readonly fired: number;
  readonly gain: number;
}

export interface RunStory {
  readonly bankrolls: readonly number[];
  /** These are sorted with the largest gain first. */
  readonly contributions: readonly Contribution[];
}

/**
 * Works out one player's bankroll graph and what each product added. With no player, it follows the last who left,
 * since their leaving ended the run.
 */
export function runStory(log: readonly GameEvent[], player: string | undefined, reading: StoryReading): RunStory {
  const events = log as readonly EngineEvent[];
  const followed = player ?? events.findLast((event) => event.type === "LEFT")?.player;
  const shared = events.flatMap((event) =>
    event.type === "JOINED" && reading.shared?.(event.role) ? event.player : [],
  );
  const seats = [followed, ...shared];
  const bankrolls: number[] = [];
  const contributions = new Map<string, Contribution>();
  const credit = (product: string, times: number, amount: number): void => {
    const { fired = 0, gain = 0 } = contributions.get(product) ?? {};
    contributions.set(product, { product, fired: fired + times, gain: gain + amount });
  };
  let balance: number | undefined;
  for (const event of events) {
    if (reading.begins?.(event)) {
      bankrolls.length = 0;
      contributions.clear();
    }
    if (event.type === "POSTING" && event.player === followed) {
      // A player who leaves takes their bankroll with them, which is not a loss.
      if (event.cause !== "cash-out") balance = event.balance;
      if (isCommanded(event)) credit(event.subject, 0, event.amount);
    } else if ((event.type === "GAINED" || event.type === "REACTED") && seats.includes(event.player)) {
      credit(event.product, event.type === "REACTED" ? 1 : 0, 0);
    } else if (event.type === "TRACE" && seats.includes(event.player)) {
      for (const step of event.steps) credit(step.product, 1, reading.gain(step, event.hook) ?? 0);
    }
    if (balance !== undefined && reading.marks(event)) bankrolls.push(balance);
  }
  return {
    bankrolls,
    contributions: [...contributions.values()].sort((a, b) => b.gain - a.gain || b.fired - a.fired),
  };
}
