import { formatMoney, isMoney, MAX_MONEY } from "../money.ts";
import type { Posting } from "../ownership/ledger.ts";
import { BoxmanError } from "../refusal.ts";
import type { EngineEvent, GameEvent, Step } from "../table/events.ts";
import { SPECTATOR } from "../table/state.ts";

/**
 * Each game supplies an auditor, which checks the game's actions and events in a log against the postings around them.
 */
export interface Auditor {
  /** A posting with one of these causes must be accounted for by one of the game's events or actions. */
  readonly causes: readonly string[];
  event(event: GameEvent): void;
  /** Checks an action. It is called after `event` has been called for each event that the action caused. */
  action(action: Step["action"]): void;
}

/**
 * Follows the money through a table's log, and throws `LOG_MISMATCH` where the amounts disagree. It plays nothing and
 * needs no rules, so it can check a log that any version of a game has made.
 */
export class Books {
  private readonly balances = new Map<string, number>();
  private readonly auditor: Auditor;
  /** These are the postings of the current step that nothing has accounted for yet. */
  private unclaimed: Posting[] = [];

  constructor(auditorFor: (books: Books) => Auditor) {
    this.auditor = auditorFor(this);
  }

  read({ action, events }: Step): void {
    this.unclaimed = [];
    for (const event of events as readonly EngineEvent[]) {
      if (event.type === "POSTING") this.post(event);
      if (event.type === "LEFT")
        this.expect(`the balance of ${event.player} on leaving`, this.balance(event.player), 0);
      this.auditor.event(event);
    }
    const { bankroll, role } = action;
    if (typeof bankroll === "number" && role !== SPECTATOR && this.unclaimed.length > 0)
      this.claim("buy-in", "", bankroll);
    this.auditor.action(action);
    const stray = this.unclaimed.find(({ cause }) => this.auditor.causes.includes(cause));
    if (stray) throw mismatch(`nothing accounts for a ${stray.cause} of ${formatMoney(stray.amount)}`);
  }

  balance(player: string): number {
    return this.balances.get(player) ?? 0;
  }

  /** Checks that this step has posted `amount` for a cause and a subject. An amount of 0 is never posted. */
  claim(cause: string, subject: string, amount: number): void {
    const posting = this.unclaimed.findLast((each) => each.cause === cause && each.subject === subject);
    this.unclaimed = this.unclaimed.filter((each) => each !== posting);
    const clipped = posting?.balance === MAX_MONEY && posting.amount < amount;
    if (!clipped) this.expect(`the ${cause} posted${subject && ` for ${subject}`}`, posting?.amount ?? 0, amount);
  }

  /** Checks that this step's payments for some causes, whatever their subjects, add up to `cost`. */
  claimPayments(causes: readonly string[], cost: number): void {
    const payments = this.unclaimed.filter(({ cause, amount }) => amount < 0 && causes.includes(cause));
    this.unclaimed = this.unclaimed.filter((each) => !payments.includes(each));
    const posted = payments.reduce((sum, { amount }) => sum + amount, 0);
    this.expect(`the ${causes.join(" and ")} posted`, posted, -cost);
  }

  expect(what: string, found: number, due: number): void {
    if (found !== due) throw mismatch(`${what} is ${found}, but the amounts around it make it ${due}`);
  }

  private post(posting: Posting): void {
    const { player, amount, balance } = posting;
    if (!isMoney(balance)) throw mismatch(`the balance of ${player} is ${balance}, which is not an amount of money`);
    this.expect(`the balance of ${player}`, balance, this.balance(player) + amount);
    this.balances.set(player, balance);
    this.unclaimed.push(posting);
  }
}

function mismatch(problem: string): BoxmanError {
  return new BoxmanError("LOG_MISMATCH", problem);
}
