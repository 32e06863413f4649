import type { Bot } from "@boxman/engine/kit";
import type { BlackjackRules } from "../../rules.ts";
import type { BlackjackView } from "../../view.ts";

export const random: Bot<BlackjackRules, BlackjackView> = {
  about: "Takes any legal move but leaving",
  sit: ({ draws }) => ({
    next(seat) {
      const open = seat.moves().filter(({ action, enabled }) => enabled && action.type !== "LEAVE_TABLE");
      // Pick a type of move first. Otherwise most picks would be among the many moves that reorder slots.
      const types = [...new Set(open.map(({ action }) => action.type))];
      const type = types[draws.below(types.length)];
      const moves = open.filter(({ action }) => action.type === type);
      return moves[draws.below(moves.length)]?.action ?? { type: "LEAVE_TABLE" };
    },
  }),
};
