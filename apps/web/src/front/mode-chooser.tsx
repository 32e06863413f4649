import type { ModeInfo } from "@boxman/engine";
import { useQuery } from "@tanstack/react-query";
import { ChevronDown } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useTRPC } from "#api/trpc.tsx";
import { ModeFace } from "#cards/mode-face.tsx";
import { type ModeEntry, ModeTile } from "#collection/mode-tile.tsx";
import { Button } from "#ui/button.tsx";
import { Dialog } from "#ui/dialog.tsx";
import { Failed, Loading } from "#ui/states.tsx";
import { Tabs } from "#ui/tabs.tsx";

const PLAIN_RUN = {
  name: "Plain run",
  text: "The usual game, at the difficulty that you pick.",
  icon: "rolling-dices",
  art: null,
};
const UNGROUPED = "Other modes";
const BUTTON = "group grid cursor-pointer rounded-control aria-disabled:cursor-not-allowed";
const FACE = "group-hover:border-brass-deep group-aria-pressed:border-brass";

interface ModeChooserProps {
  readonly game: string;
  /** This is undefined for a plain run. */
  readonly value: ModeInfo | undefined;
  /** Nothing is locked in a run from a chosen seed. */
  readonly seeded: boolean;
  onChange(id: string): void;
}

function groupOf({ group }: Pick<ModeInfo, "group">): string {
  return group ?? UNGROUPED;
}

/** Shows a tab for each group of modes. The first also has the plain run, and the last the modes that are in no group. */
function ModeTabs({ game, value, seeded, onChange }: ModeChooserProps): ReactNode {
  const { data, error, refetch } = useQuery(useTRPC().collection.modes.queryOptions({ game }));
  const [wanted, setGroup] = useState(value && encodeURIComponent(groupOf(value)));
  if (!data) return error ? <Failed error={error} onRetry={refetch} /> : <Loading />;
  const entries = seeded ? data.map((entry) => ({ ...entry, obstacle: null, cores: null })) : data;
  const groups = [...new Set(entries.map(({ mode }) => groupOf(mode)))];
  const [first = UNGROUPED, ...others] = groups.toSorted((a, b) => Number(a === UNGROUPED) - Number(b === UNGROUPED));
  const card = (entry: ModeEntry): ReactNode => (
    <button
      key={entry.mode.id}
      type="button"
      aria-pressed={entry.mode.id === value?.id}
      aria-disabled={entry.obstacle !== null}
      className={BUTTON}
      onClick={() => entry.obstacle || onChange(entry.mode.id)}
    >
      <ModeTile entry={entry} className={FACE} />
    </button>
  );
  const tabs = [first, ...others].map((group) => {
    const own = entries.filter(({ mode }) => groupOf(mode) === group);
    const content = (
      <div key={group} className="grid grid-cols-1 gap-2 p-0.5 sm:grid-cols-2">
        {own.some(({ mode }) => mode.stake) && (
          <p className="col-span-full text-muted text-sm">
            Each stake adds its hardship to those below it. A core that wins one may play the next.
          </p>
        )}
        {group === first && (
          <button type="button" aria-pressed={!value} className={BUTTON} onClick={() => onChange("run")}>
            <ModeFace mode={PLAIN_RUN} className={FACE} />
          </button>
        )}
        {own.map(card)}
      </div>
    );
    // A tab's value becomes part of an id, which cannot have spaces.
    return { value: encodeURIComponent(group), label: group, content };
  });
  return (
    <Tabs label="Kinds of mode" tabs={tabs} value={wanted ?? encodeURIComponent(first)} onValueChange={setGroup} />
  );
}

/** A button that opens the cards of a game's modes, for the player to pick one. */
export function ModeChooser({ onChange, ...choosing }: ModeChooserProps): ReactNode {
  const [open, setOpen] = useState(false);
  const { name } = choosing.value ?? PLAIN_RUN;
  const choose = (id: string): void => {
    onChange(id);
    setOpen(false);
  };
  return (
    <>
      <Button aria-haspopup="dialog" className="min-w-0" onClick={() => setOpen(true)}>
        <span className="sr-only">Mode: </span>
        <span className="flex-1 truncate text-left">{name}</span>
        {!choosing.value && <span className="font-normal font-sans text-muted text-xs">Stakes and challenges</span>}
        <ChevronDown />
      </Button>
      {open && (
        <Dialog title="Choose a mode" size="lg" onClose={() => setOpen(false)}>
          <ModeTabs {...choosing} onChange={choose} />
        </Dialog>
      )}
    </>
  );
}
