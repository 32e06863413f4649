import type { RoomInfo } from "@boxman/server";
import { type ReactNode, useEffect } from "react";
import { UnlessGuestPlayClosed } from "#account/guest-play.tsx";
import { ensureSession } from "#api/auth.ts";
import { api, idempotencyKey } from "#api/client.ts";
import { Button } from "#ui/button.tsx";
import { Dialog } from "#ui/dialog.tsx";
import { Field, Input } from "#ui/field.tsx";
import { Problem } from "#ui/states.tsx";
import { useTask } from "#ui/use-task.ts";
import { useTable } from "../play/table-context.ts";
import { playerName, usePlayerName } from "./player-name.ts";

interface JoinDialogProps {
  readonly room: RoomInfo;
  readonly onSeated: (token: string) => void;
  readonly onClose: () => void;
}

export function JoinDialog({ room, onSeated, onClose }: JoinDialogProps): ReactNode {
  const [name, setName] = usePlayerName();
  const { player: spectator, send } = useTable();
  const task = useTask();
  useEffect(() => void playerName(), []);
  const playing = room.openRoles.find((role) => role !== "spectator");
  const join = (role: string) => async (): Promise<void> => {
    const [player] = await Promise.all([playerName(), ensureSession()]);
    // A seat's role is fixed, so a spectator leaves and then joins again.
    if (spectator && !(await send({ type: "LEAVE_TABLE" }))) return;
    const { token } = await api.rooms.join.mutate({
      id: room.id,
      player,
      role,
      idempotencyKey: idempotencyKey(),
    });
    onSeated(token);
  };
  return (
    <Dialog
      title={room.host ? `${room.host}’s table` : "Join this table"}
      description={playing ? "There is a seat for you." : "Every seat is taken, but you can watch."}
      size="sm"
      onClose={onClose}
    >
      <UnlessGuestPlayClosed>
        <form className="grid gap-4" onSubmit={task.handler(join(playing ?? "spectator"))}>
          {playing && room.joiningUnranks && (
            <p role="note" className="border-warn border-l-2 pl-3 text-sm">
              This run has begun. If you sit down it becomes unranked for everyone, and cannot reach Best runs. Watching
              changes nothing.
            </p>
          )}
          <Field label="Your name">
            <Input
              required
              maxLength={32}
              autoComplete="nickname"
              value={name}
              onChange={(event) => setName(event.target.value)}
            />
          </Field>
          <Problem>{task.error}</Problem>
          <div className="flex gap-2 *:flex-1">
            {playing && (
              <Button type="submit" variant="primary">
                Sit down
              </Button>
            )}
            {!spectator && room.openRoles.includes("spectator") && (
              <Button onClick={task.handler(join("spectator"))}>Watch</Button>
            )}
          </div>
        </form>
      </UnlessGuestPlayClosed>
    </Dialog>
  );
}
