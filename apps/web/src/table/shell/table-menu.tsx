import { useRouter } from "next/navigation";
import { type ReactNode, useState } from "react";
import { Button, LinkButton } from "#ui/button.tsx";
import { Dialog } from "#ui/dialog.tsx";
import { Checkbox } from "#ui/field.tsx";
import { IconCredit } from "#ui/game-icon.tsx";
import { useStore } from "#ui/store.ts";
import { MoveButton } from "../play/move-button.tsx";
import { findMove } from "../play/moves.ts";
import { prefer, preferences } from "../play/preferences.ts";
import { useTable } from "../play/table-context.ts";
import { Fairness } from "./fairness.tsx";
import { tableTitle } from "./table-title.ts";

const SWITCHES = { coach: "Show tips", animate: "Animate results", shortcuts: "Single-key shortcuts" } as const;

interface TableMenuProps {
  readonly keys: Readonly<Record<string, string>> | undefined;
  readonly onGuide: () => void;
  readonly onClose: () => void;
}

export function TableMenu({ keys, onGuide, onClose }: TableMenuProps): ReactNode {
  const { room, moves } = useTable();
  const chosen = useStore(preferences);
  const router = useRouter();
  const [leaving, setLeaving] = useState(false);
  const leave = findMove(moves, "LEAVE_TABLE");
  if (leaving) {
    return (
      <Dialog
        title="Leave this table for good?"
        size="sm"
        onClose={onClose}
        footer={
          <>
            <Button onClick={onClose}>Stay</Button>
            <MoveButton move={leave} variant="danger" onPlayed={() => router.push("/")} />
          </>
        }
      >
        <p className="text-muted text-sm">
          You give up your seat, and the table closes when its last player leaves. To take a break instead, just close
          the page: your table is on the front page.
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
          {room.closed && <LinkButton href={`/replay/${room.id}`}>Replay</LinkButton>}
          <MoveButton move={findMove(moves, "START_RUN")} onPlayed={onClose} />
          <Button className="wide:hidden" onClick={onGuide}>
            How to play
          </Button>
          <LinkButton href="/">Front page</LinkButton>
          {leave && (
            <Button variant="danger" onClick={() => setLeaving(true)}>
              Leave…
            </Button>
          )}
        </>
      }
    >
      <div className="grid gap-5">
        <div className="flex flex-wrap gap-x-5 gap-y-1">
          {(Object.keys(SWITCHES) as (keyof typeof SWITCHES)[]).map((name) => (
            <Checkbox
              key={name}
              label={SWITCHES[name]}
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
