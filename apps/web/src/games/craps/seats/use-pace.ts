import { useEffect, useEffectEvent, useRef } from "react";
import { findMove } from "#table/play/moves.ts";
import { Store } from "#ui/store.ts";
import { lastRoll } from "../roll/roll-report.ts";
import { useCraps } from "../use-craps.ts";
import { dealer, nextShooter } from "./shooters.ts";

/** The seat that this player has chosen to pass the dice to when the round ends. */
export const passingTo = new Store<string | null>(null);

/** Does what the rules leave to the page: passes the dice, starts the next round, and asks for time to bet. */
export function usePace(): void {
  const { view, moves, room, player, recent, send } = useCraps();
  const start = findMove(moves, "START_ROUND");
  const due = start?.enabled === true && dealer(view, room.present) === player;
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

  const asked = useRef(false);
  const wait = findMove(moves, "WAIT_FOR_ME", { wait: true });
  useEffect(() => {
    if (!wait?.enabled || asked.current) return;
    asked.current = true;
    send(wait.action);
  }, [wait, send]);
}
