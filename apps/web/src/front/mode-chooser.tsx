import type { ModeInfo } from "@boxman/engine";
import { ChevronDown } from "lucide-react";
import { type ReactNode, useState } from "react";
import { ModeFace } from "#cards/mode-face.tsx";
import { Button } from "#ui/button.tsx";
import { Dialog } from "#ui/dialog.tsx";

const PLAIN_RUN = {
  name: "Plain run",
  text: "The usual game, at the difficulty that you pick.",
  icon: "rolling-dices",
  art: null,
};

interface ModeChooserProps {
  readonly modes: readonly ModeInfo[];
  /** This is undefined for a plain run. */
  readonly value: ModeInfo | undefined;
  onChange(id: string): void;
}

/** A button that opens the cards of a game's modes, for the player to pick one. */
export function ModeChooser({ modes, value, onChange }: ModeChooserProps): ReactNode {
  const [open, setOpen] = useState(false);
  const groups = [...new Set([null, ...modes.map(({ group }) => group)])];
  const card = (mode: ModeInfo | undefined): ReactNode => (
    <button
      key={mode?.id ?? "run"}
      type="button"
      aria-pressed={mode === value}
      className="group grid cursor-pointer rounded-control"
      onClick={() => {
        onChange(mode?.id ?? "run");
        setOpen(false);
      }}
    >
      <ModeFace mode={mode ?? PLAIN_RUN} className="group-hover:border-brass-deep group-aria-pressed:border-brass" />
    </button>
  );
  const name = (value ?? PLAIN_RUN).name;
  return (
    <>
      <Button aria-label={`Mode: ${name}`} aria-haspopup="dialog" className="min-w-0" onClick={() => setOpen(true)}>
        <span className="flex-1 truncate text-left">{name}</span>
        <span className="font-normal font-sans text-muted text-xs">{modes.length} more</span>
        <ChevronDown />
      </Button>
      {open && (
        <Dialog title="Choose a mode" size="lg" onClose={() => setOpen(false)}>
          <div className="grid gap-4">
            {groups.map((group) => (
              <section key={group} className="grid grid-cols-1 gap-2 sm:grid-cols-2">
                {group === null ? card(undefined) : <h3 className="caption col-span-full">{group}</h3>}
                {modes.filter((mode) => mode.group === group).map(card)}
              </section>
            ))}
          </div>
        </Dialog>
      )}
    </>
  );
}
