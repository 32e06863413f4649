import { useEffect, useEffectEvent, useRef } from "react";
import { findMove } from "#table/play/moves.ts";
import { recall, remember } from "#table/room/tab-storage.ts";
import { Store } from "#ui/store.ts";
import { lastRoll } from "../roll/roll-report.ts";
import { useCraps } from "../use-craps.ts";
import { dealer, nextShooter } from "./shooters.ts";

/** The seat that this player has chosen to pass the dice to when the round ends. */
export const passingTo = new Store<string | null>(null);

/** Does what the rules leave to the page: passes the dice, starts the next round, and asks for time to bet. */
export function usePace(): void {
  const { view, moves, room, player, recent, recalling, send } = useCraps();
  const start = findMove(moves, "START_ROUND");
  // Whether the dice must pass depends on who threw the last roll.
  const due = start?.enabled === true && !recalling && dealer(view, room.present) === player;
  const shopping = Boolean(view.run?.shop);
  const moveOn = useEffectEvent(async (startToo: boolean) => {
    const sevenedOut = view.ending === "seven_out" && lastRoll(recent, undefined)?.rolled.shooter === view.shooter;
    const newShooterId = passingTo.get() ?? (sevenedOut ? nextShooter(view, room.present)?.id : undefined);
    const change = findMove(moves, "CHANGE_SHOOTER", { newShooterId });
    passingTo.set(null);
    // Sent together: once the dice have passed, it would be the next shooter's page that is due.
    await Promise.all([
      change?.enabled && send(change.action),
      startToo && start && send({ ...start.action, afterRolls: view.rolls }, { quietly: true }),
    ]);
  });
  // biome-ignore lint/correctness/useExhaustiveDependencies: two rounds in a row can end with no render between them
  useEffect(() => {
    if (due) moveOn(!shopping);
  }, [due, shopping, view.rolls]);

  // It asks once for each seat, so that a player who opts out stays out.
  const key = `wait-asked:${room.id}:${player}`;
  const asked = useRef(false);
  const wait = findMove(moves, "WAIT_FOR_ME");
  useEffect(() => {
    if (!wait?.enabled || asked.current || recall(key)) return;
    asked.current = true;
    remember(key, true);
    if (wait.action.wait) send(wait.action);
  }, [wait, key, send]);
}
