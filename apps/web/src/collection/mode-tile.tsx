import clsx from "clsx";
import { Lock, Trophy } from "lucide-react";
import type { ReactNode } from "react";
import type { Outputs } from "#api/client.ts";
import { ModeFace } from "#cards/mode-face.tsx";
import { recordText } from "./record-text.ts";

export type ModeEntry = Outputs["collection"]["modes"][number];

interface ModeTileProps {
  readonly entry: ModeEntry;
  readonly className?: string;
  /** This goes under the text, in place of the words for what keeps the mode locked. */
  readonly children?: ReactNode;
}

/** Shows a mode with the player's standing in it: what keeps it locked, or the cores that may play it, and their record. */
export function ModeTile({ entry: { mode, obstacle, cores, record }, className, children }: ModeTileProps): ReactNode {
  const standing = (
    <>
      {obstacle && (children ?? <span className="text-muted text-xs">Locked. {obstacle}</span>)}
      {!obstacle && cores && <span className="text-brass text-xs">Open to {cores.join(", ")}</span>}
      {record && <span className="text-muted text-xs">{recordText(mode.game, { ...record, stake: 0 })}</span>}
    </>
  );
  return (
    <ModeFace
      // A stake's text already says what it adds.
      mode={mode.stake ? { ...mode, start: [] } : mode}
      note={standing}
      className={clsx(obstacle && "*:first:text-muted", className)}
    >
      {obstacle ? (
        <Lock aria-hidden className="mr-1 size-4 shrink-0 text-muted" />
      ) : (
        Boolean(record?.wins) && <Trophy aria-hidden className="mr-1 size-4 shrink-0 text-brass" />
      )}
    </ModeFace>
  );
}
