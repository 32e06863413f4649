import { copyOf, type Owned, possessions, type Seat } from "@boxman/engine";
import { imaginedSeed, loadoutOf, quietTurn, withoutFaults, withSeat } from "@boxman/engine/kit";
import { netAssets } from "../../run/assets.ts";
import { openPosition, settleDuePositions } from "../../run/finance.ts";
import { limitsOf } from "../../run/stages.ts";
import { type BlackjackState, liveRound, playerSeat } from "../../state.ts";
import { afterAction } from "../../table/after-action.ts";
import { payRound } from "../../table/showdown.ts";
import { dealImagined } from "./imagination.ts";
import { Lookahead } from "./lookahead.ts";
import { USUAL_ODDS } from "./rehearsal.ts";
import { STUDENT, type Study } from "./study.ts";

// A consumable or an investment acts only once, so it is not rehearsed in a loadout. It is tried many times instead.

const ITEM_ROUNDS = 24;
const ITEM_SAMPLES = 8;
/** A consumable is kept for the best of about this many rounds. */
const ITEM_PATIENCE = 4;
const STAKES_HELD = 6;
const INVESTMENTS = 30;
const LONGEST_TERM = 20;

/** Returns what a gain is worth, in stakes, to a player who has only a few. */
const worthOf = (gain: number): number => STAKES_HELD * Math.log1p(Math.max(-0.9, gain / STAKES_HELD));

const stakeIn = ({ controller, table }: Study): number => limitsOf(controller.table(table)).maximum;

/** Tries the consumable that a table holds before one deal, after it, and after a card more. */
function bestGain(study: Study, state: BlackjackState, round: number, imagined: Set<string>): number {
  const { controller, imagination } = study;
  const [item] = possessions(playerSeat(state) as Seat);
  if (!item) return 0;
  const stake = stakeIn(study);
  const cards = imagination.cards(state, round);
  const turn = quietTurn(controller, copyOf(state, { shoe: { cards, next: 0, known: 0 } }));
  dealImagined(turn, STUDENT, stake);
  afterAction(turn);
  const dealt = turn.finish();
  const drawn = controller.apply(dealt, { type: "HIT", player: STUDENT });
  const bust = drawn.ok && drawn.state.round?.phase === "busted" ? [drawn.state] : [];
  const gains = [state, ...[dealt, ...bust].filter((each) => liveRound(each))].map((moment) => {
    const known = controller.seatState(moment, STUDENT);
    const samples = { seed: imaginedSeed(1), first: round * ITEM_SAMPLES, count: ITEM_SAMPLES };
    const bet = { stake, odds: USUAL_ODDS, worth: (net: number) => worthOf(net / stake) };
    return new Lookahead(imagination, known, samples, bet, imagined).bestUse(item)?.gain ?? 0;
  });
  return Math.max(0, ...gains);
}

/** Returns what a consumable adds to a round, in opening stakes, if it is kept for a good moment. */
export function itemWorth(study: Study, id: string, imagined: Set<string>): number {
  const { worth, gained } = study.notes.find(
    `use ${id}`,
    () => [id],
    () => {
      const seen = new Set<string>();
      const [item] = loadoutOf(study.controller.content, [{ id }], 0).slots as [Owned];
      const table = withSeat(study.table, STUDENT, { holdings: { items: [item], capacity: 1 } });
      const gains = withoutFaults(table, (state) =>
        Array.from({ length: ITEM_ROUNDS }, (_, round) => bestGain(study, state, round, seen)),
      );
      const best = gains.sort((a, b) => b - a).slice(0, ITEM_ROUNDS / ITEM_PATIENCE);
      return { worth: best.reduce((sum, gain) => sum + gain, 0) / best.length, gained: [...seen] };
    },
  );
  for (const each of gained) imagined.add(each);
  return worth;
}

/** Returns what an investment gains in the mean, as a share of what is put in. */
export function returnOn(study: Study, id: string): number {
  const { controller, imagination, notes, table } = study;
  const stake = stakeIn(study);
  const invest = (state: BlackjackState): { share: number } => {
    let profit = 0;
    for (let sample = 0; sample < INVESTMENTS && !state.benched.includes(id); sample++) {
      const turn = quietTurn(controller, copyOf(state, { seed: imaginedSeed(sample) }));
      openPosition(turn, STUDENT, turn.content.product(id), stake);
      for (let round = 0; round < LONGEST_TERM && turn.seat(STUDENT).ledger.positions.length > 0; round++) {
        turn.state.shoe = { cards: imagination.cards(turn.state, round), next: 0, known: 0 };
        dealImagined(turn, STUDENT, 2);
        payRound(turn, STUDENT, imagination.playOut(turn, STUDENT, 1));
        turn.state.played++;
        profit -= netAssets(turn.state);
        settleDuePositions(turn, STUDENT);
        profit += netAssets(turn.state);
      }
    }
    return { share: profit / INVESTMENTS / stake };
  };
  return notes.find(
    `invest ${id}`,
    () => [id],
    () => withoutFaults(table, invest),
  ).share;
}
