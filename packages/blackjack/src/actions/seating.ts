import { emptyLoadout, joinTable, leaveTable, refusal, removePlayer, SPECTATOR, unseat } from "@boxman/engine";
import { cardsLeft } from "../round/shoe.ts";
import { endRun } from "../run/progress.ts";
import { type BlackjackTable, type BlackjackTurn, PLAYER_ROLE, playerSeat } from "../state.ts";
import { exit } from "../table/after-action.ts";
import { freshShoe } from "../table/shuffling.ts";

export const ROLES = [PLAYER_ROLE, SPECTATOR];

export const JOIN_TABLE = joinTable<BlackjackTable, BlackjackTurn>({
  refuse({ state }, role) {
    if (state.deserted) return refusal("TABLE_CLOSED", "The player has left this table.");
    const full = role === PLAYER_ROLE && playerSeat(state);
    return full ? refusal("TABLE_FULL", "Blackjack seats one player. You can join as a spectator.") : undefined;
  },
  buyIn: ({ rules: { settings } }) => ({ usual: settings.table.buyIn, most: settings.table.buyIn }),
  overBuyIn: "INVALID_BANKROLL",
  seat({ rules }, seat) {
    const { slots, items } = rules.settings.table;
    if (seat.role === SPECTATOR) return seat;
    return { ...seat, loadout: emptyLoadout(slots), holdings: { items: [], capacity: items } };
  },
  apply(turn) {
    if (cardsLeft(turn.state.shoe) === 0) turn.state.shoe = freshShoe(turn);
  },
});

/** A player who leaves forfeits a hand in play, and closes the table. */
export const LEAVE_TABLE = leaveTable<BlackjackTurn>(ROLES, {
  apply(turn, _action, { id, role }) {
    const { state } = turn;
    if (role === PLAYER_ROLE) {
      state.deserted = true;
      if (!state.outcomes) state.round = null;
      if (state.run && !state.run.ended) endRun(turn, "abandoned");
    }
    unseat(turn, id, exit);
  },
});

/** The one player is the host, so only a spectator can be removed. */
export const REMOVE_PLAYER = removePlayer<BlackjackTurn>({ apply: (turn, { id }) => unseat(turn, id, exit, true) });
