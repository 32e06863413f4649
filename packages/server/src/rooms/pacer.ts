import type { Played, Refused, TableCore } from "@boxman/engine";
import type { LoggedTable } from "./logged-table.ts";

/** A player whose last socket closes has this long to reload the page before they count as gone. */
const GRACE_MS = 8_000;
/** A bound on the actions that the server sends in one entry, in case a game's `pace` never runs out of them. */
const MOST_STEPS = 80;

/** Works out what the server sends unasked at a table that it paces. The game's `pace` decides each action. */
export class Pacer {
  private readonly table: LoggedTable;
  private readonly onGone: () => void;
  private present: readonly string[] = [];
  private readonly leaving = new Map<string, NodeJS.Timeout>();
  private gone: readonly string[] = [];

  constructor(table: LoggedTable, onGone: () => void) {
    this.table = table;
    this.onGone = onGone;
  }

  get hasWork(): boolean {
    const { snapshot } = this.table;
    return !snapshot.closed && this.next(snapshot.state) !== undefined;
  }

  /** Takes note of who is watching the table now, on any process. */
  see(present: readonly string[]): void {
    for (const player of this.present.filter((each) => !present.includes(each))) {
      const markGone = (): void => {
        this.gone = [...this.gone, player];
        this.onGone();
      };
      this.leaving.set(player, setTimeout(markGone, GRACE_MS).unref());
    }
    for (const player of present) this.forget(player);
    this.present = present;
  }

  /** Takes a player to be there, because they are watching or have just acted. */
  forget(player: string): void {
    clearTimeout(this.leaving.get(player));
    if (this.leaving.delete(player)) this.gone = this.gone.filter((each) => each !== player);
  }

  /** Plays every action that is due, to be logged as one entry. */
  play(state: TableCore, nothingDue: Refused): Played<TableCore> | Refused {
    const actions = (now: TableCore, played: number): object | undefined =>
      played < MOST_STEPS ? this.next(now) : undefined;
    const played = this.table.controller.playEach(state, actions);
    return played.ok && played.steps.length === 0 ? nothingDue : played;
  }

  private next(state: TableCore): object | undefined {
    const { controller } = this.table;
    return controller.game.authority.pace?.(controller.table(state), this.gone);
  }
}
