import type { Member } from "../effects/build.ts";
import type { Content } from "../profile/content.ts";
import type { PublicState, Seat } from "./state.ts";

/** What the engine's shared rules ask of whichever game is being played. */
export interface TableGame {
  readonly name: string;
  /** The roles that one may join in. The first is the one that plays. */
  readonly roles: readonly string[];
  /** The game's action rules, by type. */
  readonly actions: Readonly<Record<string, object>>;
  /** Returns the uids of a seat's products that the environment rules in force silence. */
  muted(table: Table, seat: Seat): readonly number[];
  readonly authority: {
    /** Answers one of the names that a product's row lists under `reads`. */
    read(table: Table, seat: Seat, name: string, member: Member): unknown;
    /** Takes a benched environment rule out of force, and out of whatever is yet to come. */
    liftRule(turn: Table, id: string): void;
  };
}

/** A state with all that is needed to read it. `rules` is whatever its game works out from a profile. */
export interface Table<P extends PublicState = PublicState, R = unknown> {
  readonly state: P;
  readonly rules: R;
  readonly content: Content;
  readonly game: TableGame;
  /**
   * Is true when only a bot is playing. Its actions are taken to be well formed, and postings, traces, the wording of
   * refusals and the live text of cards may be left out. The states are the same.
   */
  readonly quiet: boolean;
}

export type SeatAt<T extends Table> = T["state"]["seats"][number];
