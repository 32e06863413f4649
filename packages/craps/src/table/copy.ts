// Shallow copies with every field spelled out; the types see to it that none is left out. V8 takes some 20 ns over each.
// A spread of an object that was itself spread takes 300 ns and gets a new shape, which slows all that reads it.
import type { Writable } from "@boxman/engine";
import type { BetId } from "../bets/bet-id.ts";
import type { CrapsTurn } from "./rules.ts";
import type { ByBet, CrapsSeat, RunState, TableState } from "./state.ts";

export function copyState(state: TableState): TableState {
  return {
    version: state.version,
    game: state.game,
    ruleSet: state.ruleSet,
    seed: state.seed,
    streams: state.streams,
    seats: state.seats,
    host: state.host,
    nextUid: state.nextUid,
    benched: state.benched,
    ranked: state.ranked,
    rig: state.rig,
    puck: state.puck,
    shooter: state.shooter,
    rolls: state.rolls,
    history: state.history,
    forcedDice: state.forcedDice,
    deserted: state.deserted,
    run: state.run,
  };
}

export function copySeat(seat: CrapsSeat): CrapsSeat {
  return {
    id: seat.id,
    role: seat.role,
    owner: seat.owner,
    ledger: seat.ledger,
    loadout: seat.loadout,
    holdings: seat.holdings,
    choice: seat.choice,
    positions: seat.positions,
    wins: seat.wins,
    prices: seat.prices,
    ready: seat.ready,
    waitForMe: seat.waitForMe,
    active: seat.active,
    missed: seat.missed,
  };
}

/** Gives the turn a new copy of its run, to assign to. Whoever holds the run as it was still does. */
export function changeRun({ state }: CrapsTurn): Writable<RunState> {
  const run = state.run as RunState;
  state.run = {
    ante: run.ante,
    target: run.target,
    betLevels: run.betLevels,
    shop: run.shop,
    boss: run.boss,
    nextBoss: run.nextBoss,
    bossesSeen: run.bossesSeen,
    sevenOuts: run.sevenOuts,
    sevenOutsAllowed: run.sevenOutsAllowed,
    extraSevenOuts: run.extraSevenOuts,
    rolls: run.rolls,
    score: run.score,
    won: run.won,
    ended: run.ended,
  };
  return state.run;
}

/** A count by bet, with one changed. */
export function withCount(counts: ByBet, betId: BetId, count: number): ByBet {
  const copy: Writable<ByBet> = Object.assign({}, counts);
  copy[betId] = count;
  return copy;
}
