import type { SeatView } from "@boxman/engine";
import { useRouter } from "next/navigation";
import type { ReactNode } from "react";
import { Button } from "#ui/button.tsx";
import { Dialog } from "#ui/dialog.tsx";
import { MoveButton } from "../play/move-button.tsx";
import { findMove } from "../play/moves.ts";
import { useTable } from "../play/table-context.ts";

const LEAVING = {
  spectator: "You stop watching, and the table plays on.",
  alone:
    "The table closes, and cannot be played again. To take a break instead, close the page: the table waits for you on the front page, unless it is left for weeks.",
  daily:
    "The table closes, and your attempt at this daily run is ranked as it stands. To take a break instead, close the page.",
  shared:
    "You give up your seat and all that you hold. To take a break instead, step away or close the page: your seat is kept, while the others play on and your bets stay in play.",
};

/** Asks before free play is turned into a run. */
export function StartRunDialog({ onClose }: { readonly onClose: () => void }): ReactNode {
  const startRun = findMove(useTable().moves, "START_RUN");
  return (
    <Dialog
      title="Start a run at this table?"
      size="sm"
      onClose={onClose}
      footer={
        <>
          <Button onClick={onClose}>Stay in free play</Button>
          <MoveButton move={startRun} variant="danger" onPlayed={onClose} />
        </>
      }
    >
      <p className="text-muted text-sm">
        Free play ends for good. Everyone here loses their bets and whatever they have equipped, and starts again with a
        run’s bankroll.
      </p>
    </Dialog>
  );
}

interface LeaveDialogProps {
  readonly people: readonly SeatView[];
  readonly onClose: () => void;
}

/** Asks before a seat is given up, and says what that would cost. */
export function LeaveDialog({ people, onClose }: LeaveDialogProps): ReactNode {
  const { room, moves, player } = useTable();
  const router = useRouter();
  const leave = findMove(moves, "LEAVE_TABLE");
  const watching = people.some(({ id, role }) => id === player && role === "spectator");
  const othersPlay = people.some(({ id, role }) => id !== player && role !== "spectator");
  return (
    <Dialog
      title="Leave this table for good?"
      onClose={onClose}
      footer={
        <>
          <Button onClick={onClose}>Stay</Button>
          {othersPlay && <MoveButton move={findMove(moves, "STEP_AWAY")} onPlayed={onClose} />}
          <MoveButton move={leave} variant="danger" onPlayed={() => router.push("/")} />
        </>
      }
    >
      <p className="text-muted text-sm">
        {LEAVING[watching ? "spectator" : othersPlay ? "shared" : room.day ? "daily" : "alone"]}
      </p>
    </Dialog>
  );
}
