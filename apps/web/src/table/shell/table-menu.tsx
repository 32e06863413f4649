import type { SeatView } from "@boxman/engine";
import { useRouter } from "next/navigation";
import { type ReactNode, useState } from "react";
import { ModeFace } from "#cards/mode-face.tsx";
import { moment } from "#events/moments.ts";
import { Button, LinkButton } from "#ui/button.tsx";
import { Dialog } from "#ui/dialog.tsx";
import { Checkbox } from "#ui/field.tsx";
import { IconCredit } from "#ui/game-icon.tsx";
import { useStore } from "#ui/store.ts";
import { MoveButton } from "../play/move-button.tsx";
import { findMove } from "../play/moves.ts";
import { prefer, preferences, type Switches } from "../play/preferences.ts";
import { useTable } from "../play/table-context.ts";
import { Fairness } from "./fairness.tsx";
import { tableTitle } from "./table-title.ts";

const SWITCHES = { coach: "Show tips", animate: "Animate results", shortcuts: "Single-key shortcuts" } as const;

const LEAVING = {
  spectator: "You stop watching, and the table plays on.",
  alone:
    "The table closes, and cannot be played again. To take a break instead, close the page: the table waits for you on the front page, unless it is left for weeks.",
  daily:
    "The table closes, and your attempt at this daily run is ranked as it stands. To take a break instead, close the page.",
  shared:
    "You give up your seat and all that you hold. To take a break instead, step away or close the page: your seat is kept, while the others play on and your bets stay in play.",
};

interface TableMenuProps {
  readonly people: readonly SeatView[];
  readonly keys: Readonly<Record<string, string>> | undefined;
  readonly switches: Switches | undefined;
  readonly onGuide: () => void;
  readonly onClose: () => void;
}

export function TableMenu({ people, keys, switches, onGuide, onClose }: TableMenuProps): ReactNode {
  const { room, mode, moves, player } = useTable();
  const chosen = useStore(preferences);
  const router = useRouter();
  const [confirming, setConfirming] = useState<"leave" | "run">();
  const leave = findMove(moves, "LEAVE_TABLE");
  const startRun = findMove(moves, "START_RUN");
  if (confirming === "run") {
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
          Free play ends for good. Everyone here loses their bets and whatever they have equipped, and starts again with
          a run’s bankroll.
        </p>
      </Dialog>
    );
  }
  if (confirming === "leave") {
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
  return (
    <Dialog
      title="This table"
      description={tableTitle(room)}
      onClose={onClose}
      footer={
        <>
          {room.seed && <LinkButton href={`/replay/${room.id}`}>Replay</LinkButton>}
          <MoveButton move={startRun} {...(startRun?.enabled && { onClick: () => setConfirming("run") })}>
            Start a run…
          </MoveButton>
          <Button className="wide:hidden" onClick={onGuide}>
            How to play
          </Button>
          <LinkButton href="/">Front page</LinkButton>
          {leave && (
            <Button variant="danger" onClick={() => setConfirming("leave")}>
              Leave…
            </Button>
          )}
        </>
      }
    >
      <div className="grid gap-5">
        {mode && <ModeFace mode={mode} />}
        {room.closesAt && !room.closed && <p className="text-sm">This table closes on {moment(room.closesAt)}.</p>}
        <div className="flex flex-wrap gap-x-5 gap-y-1">
          {(Object.entries({ ...SWITCHES, ...switches }) as [keyof Switches, string][]).map(([name, label]) => (
            <Checkbox
              key={name}
              label={label}
              checked={chosen[name]}
              onChange={(event) => prefer({ [name]: event.target.checked })}
            />
          ))}
        </div>
        <dl aria-label="Keys" className="hidden grid-cols-2 gap-x-4 gap-y-1 text-sm wide:grid">
          {Object.entries({ ...keys, "Shift ← →": "Move a slot", M: "Mute" }).map(([key, does]) => (
            <div key={key} className="flex items-center gap-2">
              <dt>
                <kbd className="well whitespace-nowrap px-1.5 py-0.5 text-xs">{key}</kbd>
              </dt>
              <dd className="text-muted">{does}</dd>
            </div>
          ))}
        </dl>
        <Fairness room={room} />
        <p className="text-muted text-xs">
          <IconCredit />
        </p>
      </div>
    </Dialog>
  );
}
