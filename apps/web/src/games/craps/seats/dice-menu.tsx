import { Dices } from "lucide-react";
import type { ReactNode } from "react";
import { ToolButton } from "#table/pieces/tool-button.tsx";
import { MoveButton } from "#table/play/move-button.tsx";
import { findMove, movesOf } from "#table/play/moves.ts";
import { Field, Select } from "#ui/field.tsx";
import { Popover } from "#ui/popover.tsx";
import { useCraps } from "../use-craps.ts";
import { shooterName } from "./shooters.ts";

/** Lets the player choose who shoots next, and whether the shooter waits for their bets. */
export function DiceMenu(): ReactNode {
  const { view, moves, send } = useCraps();
  const passes = movesOf(moves, "CHANGE_SHOOTER").filter(({ action }) => action.newShooterId !== view.shooter);
  const requests = movesOf(moves, "NEXT_SHOOTER").filter(({ enabled }) => enabled);
  const alone = view.seats.filter(({ role }) => role === "bettor").length < 2;
  const types = ["TAKE_SHOOTER_SEAT", "ADD_BOT_SHOOTER", ...(alone ? [] : ["WAIT_FOR_ME"])];
  const trigger = <ToolButton icon={<Dices />}>Shooter</ToolButton>;
  return (
    <Popover label="Shooters" side="top" trigger={trigger}>
      <div className="grid w-76 gap-3">
        <h2 className="font-display text-xl">{shooterName(view, view.shooter)} has the dice</h2>
        <p className="text-muted text-sm">
          {alone
            ? "With a bot shooter, you and the bot swap the dice after each seven-out."
            : "After a seven-out they pass to the next player who has asked for a turn."}
        </p>
        {view.phase === "ended" && passes.map((move) => <MoveButton key={move.label} move={move} size="sm" />)}
        {view.phase !== "ended" && requests.length > 1 && (
          <Field label="When this round ends">
            <Select
              value={view.nextShooter ?? view.shooter ?? ""}
              onChange={(event) => send({ type: "NEXT_SHOOTER", newShooterId: event.target.value })}
            >
              {requests.map(({ label, action: { newShooterId } }) => (
                <option key={label} value={String(newShooterId)}>
                  {newShooterId === view.shooter ? "Pass them only on a seven-out" : label}
                </option>
              ))}
            </Select>
          </Field>
        )}
        {types.map((type) => (
          <MoveButton key={type} move={findMove(moves, type)} size="sm" />
        ))}
      </div>
    </Popover>
  );
}
