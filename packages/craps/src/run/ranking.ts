import { type CrapsTurn, changeRun } from "../table/rules.ts";
import { bettorsOf, type CrapsPublicState } from "../table/state.ts";

// A run is ranked among runs by as many players, and its players are the bettors who are there for its first roll.
// It stops being ranked as soon as anyone else has had a part in it.

/** Bounds the state of an unranked run that visitors keep joining and leaving. It is far more than a table seats. */
const MOST_DEPARTED = 50;

export function joiningUnranks({ run, ranked }: CrapsPublicState): boolean {
  return ranked && run !== null && run.rolls > 0;
}

export function partySize(state: CrapsPublicState): number {
  return new Set([...bettorsOf(state).map(({ id }) => id), ...(state.run?.departed ?? [])]).size;
}

/** Notes a player whose action changes what the table shares before the first roll, such as by buying a level. */
export function noteContributor(turn: CrapsTurn): void {
  const { player, before, state } = turn;
  if (!player || !before.run || state.run?.rolls !== 0) return;
  if (state.run === before.run && state.faces === before.faces) return;
  const { contributors = [] } = state.run;
  if (!contributors.includes(player)) changeRun(turn).contributors = [...contributors, player];
}

/** A bettor who leaves after the first roll still counts as a player. One who leaves before it must leave nothing behind. */
export function noteDeparture(turn: CrapsTurn, player: string): void {
  const { run } = turn.state;
  if (!run) return;
  const { departed = [], contributors = [] } = run;
  if (run.rolls === 0) turn.state.ranked &&= !contributors.includes(player);
  else if (!departed.includes(player)) changeRun(turn).departed = [...departed, player].slice(0, MOST_DEPARTED);
}
