import type { LoggedTable } from "./logged-table.ts";

/** Keeps the time of one table's deadline, which the log holds, and calls back when it has passed. */
export class Clock {
  private readonly table: LoggedTable;
  private readonly onDue: (until: number) => void;
  /** The logged deadline that the timer is set for, and the time at which the timer will really go off. */
  private set: { readonly until: number; readonly due: number; readonly timer: NodeJS.Timeout } | undefined;

  constructor(table: LoggedTable, onDue: (until: number) => void) {
    this.table = table;
    this.onDue = onDue;
  }

  get due(): number | null {
    return this.set?.due ?? null;
  }

  /** Sets the timer for the table's deadline, unless it is set for that one already. */
  follow(): void {
    const { snapshot, status } = this.table;
    const until = snapshot.waiting?.until;
    if (until === this.set?.until) return;
    this.stop();
    if (until === undefined) return;
    // A deadline that passed while nobody was here, or the server was down, starts again for those who come back.
    const now = Date.now();
    this.start(until, until > now ? until : now + (status.waiting?.seconds ?? 0) * 1000);
  }

  /** Goes off again after a while, if the table's deadline is still the same. */
  retry(until: number, milliseconds: number): void {
    if (this.set?.until === until) this.start(until, Date.now() + milliseconds);
  }

  stop(): void {
    clearTimeout(this.set?.timer);
    this.set = undefined;
  }

  private start(until: number, due: number): void {
    this.set = { until, due, timer: setTimeout(() => this.onDue(until), due - Date.now()).unref() };
  }
}
