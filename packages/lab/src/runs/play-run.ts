import { findSeat, sameJson } from "@boxman/engine";
import { type Leg, type Meeting, type Outset, openRun, PLAYER, playStage, type RunSetup } from "./play-stage.ts";

export interface RunResult {
  readonly won: boolean;
  readonly ended: string;
  readonly stage: number;
  readonly plays: number;
  readonly score: number;
  readonly bankroll: number;
  readonly offered: readonly string[];
  /** The stage at which each product was first bought or picked. */
  readonly picked: readonly (readonly [id: string, stage: number])[];
  readonly granted: readonly string[];
  readonly benched: readonly string[];
}

/** A run of the same seed that has been played, under a profile that differs only in some products' knobs. */
export interface Model {
  readonly legs: readonly Leg[];
  readonly retuned: readonly string[];
}

/** The model's leg at `index`, if it began at this outset and no retuned product was owned or on offer in it. */
function borrowed({ legs, retuned }: Model, index: number, outset: Outset): Leg | undefined {
  const sways = ({ product, how, stage }: Meeting): boolean =>
    (how !== "offered" || stage === outset.stage) && retuned.includes(product);
  if (legs.slice(0, index + 1).some(({ met }) => met.some(sways))) return undefined;
  return sameJson(legs[index - 1]?.end, outset) ? legs[index] : undefined;
}

/** Plays a run to its end, but for the stages that can only go as the model's did. */
export function playRun(setup: RunSetup, model?: Model): Leg[] {
  let leg = openRun(setup);
  const legs = [leg];
  while (!leg.end.over) {
    leg = (model && borrowed(model, legs.length, leg.end)) ?? playStage(setup, leg.end);
    legs.push(leg);
  }
  return legs;
}

export function resultOf({ controller }: RunSetup, legs: readonly Leg[]): RunResult {
  const firsts = {
    offered: new Map<string, number>(),
    picked: new Map<string, number>(),
    granted: new Map<string, number>(),
  };
  for (const { met } of legs) {
    for (const { product, how, stage } of met) if (!firsts[how].has(product)) firsts[how].set(product, stage);
  }
  const { state } = (legs.at(-1) as Leg).end;
  const { won = false, ended = null, stage = 0, plays = 0, score = 0 } = controller.status(state).run ?? {};
  return {
    won,
    ended: won ? "won" : (ended ?? "unfinished"),
    stage,
    plays,
    score,
    bankroll: findSeat(state, PLAYER)?.ledger.balance ?? 0,
    offered: [...firsts.offered.keys()],
    picked: [...firsts.picked],
    granted: [...firsts.granted.keys()],
    benched: state.benched,
  };
}
