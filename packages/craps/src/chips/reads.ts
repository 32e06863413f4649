import {
  type Content,
  copyOf,
  deepFreeze,
  type ItemsUsed,
  type Member,
  NONE_USED,
  neighboursOf,
  type Owned,
  ownedBy,
  type Reader,
  type Writable,
} from "@boxman/engine";
import { FAIR_FACES, type Faces } from "../dice/faces.ts";
import type { Position } from "../round/layout.ts";
import { sevenOutsLeft } from "../run/run-state.ts";
import type { ByBet, RunState } from "../table/state.ts";
import type { Read, Readable } from "./chip.ts";

/** Supplies the values that a seat's products list under `reads`. */
export interface ReadSource {
  readonly content: Content;
  readonly ante: number;
  bankroll(): number;
  wins(): Readable["wins"];
  positions(): readonly Position[];
  /** A simulation leaves out what its table lacks. */
  readonly faces?: Faces | undefined;
  readonly run?: RunState | null;
  readonly items?: readonly Owned[];
  readonly used?: ItemsUsed | undefined;
}

/** For one source, only these can differ from one call to the next while the loadout keeps its members. */
export const CHANGING_READERS = {
  bankroll: (source: ReadSource): Readable["bankroll"] => source.bankroll(),
  wins: (source: ReadSource): Readable["wins"] => copyOf(source.wins()),
  layout(source: ReadSource): Readable["layout"] {
    const stakes: Writable<ByBet> = {};
    for (const { betId, stake } of source.positions()) stakes[betId] = stake;
    return stakes;
  },
};

const READERS: { readonly [Name in Read]: (source: ReadSource, member: Member) => Readable[Name] } = {
  ante: ({ ante }) => ante,
  neighbours: ({ content }, member) => neighboursOf(content, member),
  ...CHANGING_READERS,
  faces: ({ faces = FAIR_FACES }) => deepFreeze(faces),
  owned: ({ content, items = [] }, member) => ownedBy(content, member, items),
  used: ({ used = NONE_USED }) => ({ ...used }),
  levels: ({ run }) => ({ ...run?.betLevels }),
  blind: ({ run }) => ({
    target: run?.target ?? 0,
    sevenOutsLeft: run ? sevenOutsLeft(run) : null,
    boss: run?.boss ?? null,
    shopOpen: Boolean(run?.shop),
  }),
};

export const READS = Object.keys(READERS) as readonly Read[];
export const SHOOTER_READS: readonly Read[] = ["ante", "neighbours", "faces"];

export function readerOf(source: ReadSource): Reader {
  return (name, member) => READERS[name as Read](source, member);
}
