import type { Bot } from "@boxman/engine/kit";
import type { CrapsRules } from "../../table/rules.ts";
import type { CrapsView } from "../../table/view.ts";

const GROUPS = [["CHOOSE"], ["ROLL", "START_ROUND"], ["PLACE_BET"], ["BUY_CHIP", "BUY_ITEM", "USE_ITEM", "LEVEL_BET"]];

const random: Bot<CrapsRules, CrapsView> = {
  about: "Takes any legal move that is part of playing a run",
  sit: ({ draws }) => ({
    next(seat) {
      const groups = GROUPS.map((types) => seat.moves(types).filter((move) => move.enabled)).filter(
        (moves) => moves.length > 0,
      );
      const moves = groups[draws.below(groups.length)] ?? [];
      return moves[draws.below(moves.length)]?.action ?? { type: "LEAVE_TABLE" };
    },
  }),
};

export const bots: Readonly<Record<string, Bot<CrapsRules, CrapsView>>> = { random };
