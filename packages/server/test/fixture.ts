import { readFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import type { Action, TableCore } from "@boxman/engine";
import type { Seated } from "./visitor.ts";

export const FIXTURES = new URL("fixtures/", import.meta.url);

/** Reads one of the compressed files that `write-fixture.ts` has stored for a release. */
export function readFixture(version: string, name: string): Buffer {
  return gunzipSync(readFileSync(new URL(`${version}/${name}.gz`, FIXTURES)));
}

/** The files of a SQLite data folder, as a killed server leaves them. */
export const DATA_FILES = ["boxman.db", "boxman.db-wal", "boxman.db-shm"];

/** An action, and each seat's bankroll after it. */
export interface Payment {
  readonly action: Action;
  readonly bankrolls: readonly number[];
}

/** A table as it stood when a release's fixtures were made, and what that release went on to pay there. */
export interface StoredTable extends Seated {
  readonly name: string;
  readonly seq: number;
  readonly closed: boolean;
  readonly bankrolls: readonly number[];
  readonly next: readonly Payment[];
}

export interface Outcome {
  readonly seq: number;
  readonly closed: boolean;
  readonly streams: Readonly<Record<string, number>>;
  readonly seats: readonly string[];
}

/** What was true of a fixture's single database file when it was written. */
export interface Expected {
  readonly email: string;
  readonly tables: readonly (Seated & { readonly outcome: Outcome })[];
}

/** Returns what no version may change about a table, though the form of its state may change. */
export function outcomeOf({ seq, closed, state }: { seq: number; closed: boolean; state: TableCore }): Outcome {
  const seats = state.seats.map(({ id, ledger, loadout }) =>
    [id, ledger.balance, ...loadout.slots.map((item) => item.id)].join(" "),
  );
  return { seq, closed, streams: state.streams, seats };
}
