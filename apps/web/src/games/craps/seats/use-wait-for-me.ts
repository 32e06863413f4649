import { useEffect, useRef } from "react";
import { findMove } from "#table/play/moves.ts";
import { recall, remember } from "#table/room/tab-storage.ts";
import { useCraps } from "../use-craps.ts";

/**
 * Asks the shooter to wait for this player's bets when a second bettor sits down. It asks only once, so they can opt
 * out.
 */
export function useWaitForMe(): void {
  const { view, moves, room, player, send } = useCraps();
  const key = `wait-asked:${room.id}:${player}`;
  const asked = useRef(false);
  const severalBettors = view.seats.filter(({ role }) => role === "bettor").length > 1;
  const wait = severalBettors ? findMove(moves, "WAIT_FOR_ME") : undefined;
  useEffect(() => {
    if (!wait?.enabled || asked.current || recall(key)) return;
    asked.current = true;
    remember(key, true);
    if (wait.action.wait) send(wait.action);
  }, [wait, key, send]);
}
