import type { SeatView } from "@boxman/engine";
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
import { LeaveDialog, StartRunDialog } from "./confirmations.tsx";
import { Fairness } from "./fairness.tsx";
import { tableTitle } from "./table-title.ts";

const SWITCHES = { coach: "Show tips", animate: "Animate results", shortcuts: "Single-key shortcuts" } as const;

interface TableMenuProps {
  readonly people: readonly SeatView[];
  readonly keys: Readonly<Record<string, string>> | undefined;
  readonly switches: Switches | undefined;
  readonly onGuide: () => void;
  readonly onClose: () => void;
}

export function TableMenu({ people, keys, switches, onGuide, onClose }: TableMenuProps): ReactNode {
  const { room, mode, moves } = useTable();
  const chosen = useStore(preferences);
  const [confirming, setConfirming] = useState<"leave" | "run">();
  const leave = findMove(moves, "LEAVE_TABLE");
  const startRun = findMove(moves, "START_RUN");
  if (confirming === "run") return <StartRunDialog onClose={onClose} />;
  if (confirming === "leave") return <LeaveDialog people={people} onClose={onClose} />;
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
