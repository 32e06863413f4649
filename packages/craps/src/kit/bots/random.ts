import type { Move } from "@boxman/engine";
import { type Bot, legal } from "@boxman/engine/kit";
import type { CrapsRules } from "../../table/rules.ts";
import type { CrapsView } from "../../table/view.ts";

const GROUPS = [
  ["CHOOSE"],
  ["ROLL", "START_ROUND"],
  ["PLACE_BET"],
  ["BUY_CHIP", "BUY_ITEM", "USE_ITEM", "LEVEL_BET", "TABLE_ACTION"],
];

export const random: Bot<CrapsRules, CrapsView> = {
  about: "Takes any legal move that is part of playing a run",
  sit: ({ draws }) => ({
    next(seat) {
      const groups = GROUPS.map((types) => seat.moves(types).filter((move) => move.enabled)).filter(
        (moves) => moves.length > 0,
      );
      if (groups.length === 0)
        return (
          (legal(seat, { type: "CANCEL_CHOICE" }) ?? legal(seat, { type: "REMOVE_BET" }))?.action ?? {
            type: "LEAVE_TABLE",
          }
        );
      const moves = groups[draws.below(groups.length)] as Move[];
      return (moves[draws.below(moves.length)] as Move).action;
    },
  }),
};
