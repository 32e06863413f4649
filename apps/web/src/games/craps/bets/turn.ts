import type { Move } from "@boxman/engine";
import { type Play, usePlay } from "#table/play/move-button.tsx";
import { preferences } from "#table/play/preferences.ts";
import { useStore } from "#ui/store.ts";
import { useCraps } from "../use-craps.ts";
import { isHeldBack } from "./kept.ts";

export interface Turn {
  /** Playing a move first stakes this much on the kept bets. */
  readonly staking: number;
  /** Returns a move as it will stand once the kept bets are back. */
  prepared(move: Move | undefined): Move | undefined;
  /** Puts the kept bets back, and then plays a prepared move. */
  readonly play: Play;
}

/** Lets a move that leads to a roll put the player's kept bets back first, so that a turn is one press. */
export function useTurn(): Turn {
  const { view, bettor, send } = useCraps();
  const { keepBets } = useStore(preferences);
  const play = usePlay();
  const shopping = view.phase === "ended" && view.run?.shop;
  const staking = keepBets && bettor && !isHeldBack(bettor) && !shopping ? bettor.dueCost : 0;
  return {
    staking,
    prepared(move) {
      // The server starts the next round unasked, before it gets to anything that is sent now.
      const freed = staking > 0 && (move?.code === "NO_WORKING_BET" || move?.code === "ROUND_OVER");
      return freed ? { action: move.action, label: move.label, enabled: true } : move;
    },
    async play(move, fields) {
      if (move?.enabled && staking > 0 && !(await send({ type: "REPEAT_BETS", cost: staking }))) return false;
      return play(move, fields);
    },
  };
}
