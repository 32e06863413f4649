import {
  cannotSit,
  emptyLoadout,
  formatMoney,
  type JoinAction,
  joinSchema,
  newSeat,
  refusal,
  SPECTATOR,
  seatActionSchema,
  sit,
  unseat,
} from "@boxman/engine";
import type { z } from "zod";
import { cardsLeft } from "../round/shoe.ts";
import { endRun } from "../run/progress.ts";
import { type PitAction, PLAYER_ROLE, type PlayerAction, playerSeat } from "../state.ts";
import { freshShoe } from "../table/pit.ts";

export const ROLES = [PLAYER_ROLE, SPECTATOR];

export const JOIN_TABLE: PitAction<JoinAction> = {
  sender: "house",
  schema: joinSchema,
  refuse({ state, rules }, action) {
    const { role, bankroll } = action;
    if (!ROLES.includes(role))
      return refusal("WRONG_PLAYER_ROLE", `You can join blackjack as a ${ROLES.join(" or a ")}.`);
    if (state.deserted) return refusal("TABLE_CLOSED", "The player has left this table.");
    const why = cannotSit(state, action);
    if (why || role === SPECTATOR) return why;
    if (playerSeat(state)) return refusal("TABLE_FULL", "Blackjack seats one player. You can join as a spectator.");
    const { buyIn } = rules.settings.table;
    if (bankroll === undefined || (Number.isInteger(bankroll) && bankroll >= 0 && bankroll <= buyIn)) return undefined;
    return refusal("INVALID_BANKROLL", `A bankroll is a whole number up to the buy-in of ${formatMoney(buyIn)}.`);
  },
  apply(turn, { player, role, bankroll }) {
    const seat = newSeat(player, role);
    if (role === SPECTATOR) return sit(turn, seat);
    const { slots, items, buyIn } = turn.rules.settings.table;
    sit(turn, { ...seat, loadout: emptyLoadout(slots), holdings: { items: [], capacity: items } });
    turn.post(player, bankroll ?? buyIn, "buy-in");
    if (cardsLeft(turn.state.shoe) === 0) turn.state.shoe = freshShoe(turn);
  },
};

const leaveSchema = seatActionSchema("LEAVE_TABLE", {});

/** A player who leaves forfeits a hand in play, and closes the table. */
export const LEAVE_TABLE: PlayerAction<z.output<typeof leaveSchema>> = {
  sender: "seat",
  schema: leaveSchema,
  roles: ROLES,
  duringChoice: true,
  candidates: (_table, { id: player }) => [{ action: { type: "LEAVE_TABLE", player }, label: "Leave the table" }],
  refuse: () => undefined,
  apply(turn, _action, { id, role }) {
    const { state } = turn;
    if (role === PLAYER_ROLE) {
      state.deserted = true;
      if (!state.outcomes) state.round = null;
      if (state.run && !state.run.ended) endRun(turn, "abandoned");
    }
    unseat(turn, id);
  },
};
