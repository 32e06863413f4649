// Shallow copies with every field spelled out. V8 takes some 20 ns over each of these, and 300 ns over a spread of an
// object that was itself spread, which would be a third of a move. The types see to it that no field is left out.
import type { Writable } from "@boxman/engine";
import type { CrapsSeat, RunState, TableState } from "./state.ts";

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

export function copyRun(run: RunState): Writable<RunState> {
  return {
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
}
