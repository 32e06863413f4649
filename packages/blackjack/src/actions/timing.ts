import { cannotAfford, formatMoney, type Refusal, refusal, type Seat } from "@boxman/engine";
import { limitsOf } from "../run/stages.ts";
import { type BlackjackTable, type Phase, phaseOf } from "../state.ts";

const RUN_OVER = refusal("RUN_OVER", "This run is over.");

/** An action that is sent in the wrong phase gets the refusal for the current phase, which says what to do instead. */
const WRONG_PHASE_REFUSALS: Readonly<Record<Phase, Refusal>> = {
  betting: refusal("WRONG_PHASE", "There is no hand in play: bet and deal first."),
  insurance: refusal("WRONG_PHASE", "Take or decline the insurance first."),
  playing: refusal("WRONG_PHASE", "Finish this hand first."),
  busted: refusal("WRONG_PHASE", "This hand has bust: save it, or accept the bust."),
};

export function runOver({ state }: BlackjackTable): Refusal | undefined {
  return state.run?.ended ? RUN_OVER : undefined;
}

export function notDuring(table: BlackjackTable, ...phases: Phase[]): Refusal | undefined {
  const phase = phaseOf(table.state);
  return runOver(table) ?? (phases.includes(phase) ? undefined : WRONG_PHASE_REFUSALS[phase]);
}

export function notBetting(table: BlackjackTable): Refusal | undefined {
  return notDuring(table, "betting");
}

/**
 * Refuses a cost between rounds that would leave less than the minimum bet, so that shopping cannot make a player bust.
 */
export function cannotSpend(table: BlackjackTable, seat: Seat, cost: number, what: string): Refusal | undefined {
  const { minimum } = limitsOf(table);
  if (cost === 0 || seat.ledger.balance - cost >= minimum) return undefined;
  return (
    cannotAfford(seat, cost, what) ??
    refusal("INSUFFICIENT_FUNDS", `${what} would leave you less than the minimum bet of ${formatMoney(minimum)}.`)
  );
}
