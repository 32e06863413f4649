import { type ReactNode, useState } from "react";
import { api, idempotencyKey } from "#api/client.ts";
import { Button } from "#ui/button.tsx";
import { Dialog } from "#ui/dialog.tsx";
import { Checkbox } from "#ui/field.tsx";
import { Problem } from "#ui/states.tsx";
import { useTask } from "#ui/use-task.ts";
import type { PersonView } from "../play/game-screen.ts";
import { useTable } from "../play/table-context.ts";

interface RemoveDialogProps {
  readonly person: PersonView;
  readonly onClose: () => void;
}

/** Asks the host before removing someone, and says what that does to the run. */
export function RemoveDialog({ person: { id: player, role }, onClose }: RemoveDialogProps): ReactNode {
  const { room, token = "" } = useTable();
  const task = useTask();
  const [lock, setLock] = useState(true);
  const remove = async (): Promise<void> => {
    await api.rooms.remove.mutate({ id: room.id, token, player, lock, idempotencyKey: idempotencyKey() });
    onClose();
  };
  const inRun = role !== "spectator" && room.mode !== "free";
  return (
    <Dialog
      title={`Remove ${player}?`}
      size="sm"
      onClose={onClose}
      footer={
        <>
          <Button onClick={onClose}>Let them stay</Button>
          <Button variant="danger" aria-disabled={task.busy} onClick={task.handler(remove)}>
            Remove
          </Button>
        </>
      }
    >
      <div className="grid gap-2 text-muted text-sm">
        <p>
          They are told, and{" "}
          {lock ? "cannot sit down here again" : "can come back only as a new guest with another name"}.
        </p>
        {inRun && (
          <p>
            Their bets are returned, and their bankroll and cards leave the run with them. If nobody else has money, the
            run is bust.
          </p>
        )}
        {inRun && room.ranked && (
          <p>
            {room.joiningUnranks
              ? "The run stays ranked, and they still count as one of its players."
              : "If they have changed the run already, such as by buying a level, it becomes unranked."}
          </p>
        )}
        <Checkbox
          className="text-ink"
          label="Let nobody else join this table"
          checked={lock}
          onChange={(event) => setLock(event.target.checked)}
        />
        <Problem>{task.error}</Problem>
      </div>
    </Dialog>
  );
}
