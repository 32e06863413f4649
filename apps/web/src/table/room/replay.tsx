"use client";

import { ChevronLeft, ChevronRight, Link2, Pause, Play } from "lucide-react";
import { type ReactNode, useEffect, useEffectEvent, useState } from "react";
import { Button } from "#ui/button.tsx";
import { CopyField } from "#ui/copy-field.tsx";
import { messageOf } from "#ui/message-of.ts";
import { Popover } from "#ui/popover.tsx";
import { useStore } from "#ui/store.ts";
import { toast } from "#ui/toast.tsx";
import { useShortcuts } from "../play/shortcuts.ts";
import { useTable } from "../play/table-context.ts";
import { Curtain } from "../shell/curtain.tsx";
import { Stage } from "../shell/stage.tsx";
import { capitalised } from "../shell/table-title.ts";
import { TopBar } from "../shell/top-bar.tsx";
import type { Latest } from "./connection.ts";
import { Reel } from "./reel.ts";
import { loadStageSet, type StageSet } from "./stage-set.ts";
import { useLoaded } from "./use-loaded.ts";

const PAUSE_MS = 450;

interface Screening {
  readonly reel: Reel;
  readonly set: StageSet;
}

/** Reads as far as the step, or the entry of the log, that the address names. */
async function cue(id: string): Promise<Screening> {
  const reel = new Reel(id);
  const linked = new URLSearchParams(location.search);
  const [step, entry] = [Number(linked.get("step")), Number(linked.get("entry"))];
  const cued = (): number =>
    reel.steps.findIndex((each, index) => (step ? index + 1 >= step : each.entry >= (entry || 0)));
  await reel.readUntil(() => cued() >= 0);
  reel.show(Math.max(0, cued()), false);
  return { reel, set: await loadStageSet((reel.latest.get() as Latest).room) };
}

function Transport({ reel, set }: Screening): ReactNode {
  const { seq, beat, room, view } = useTable();
  const { length, whole } = useStore(reel.progress);
  useEffect(() => {
    let left = false;
    reel.readUntil(() => left).catch((error) => toast(`The rest did not load. ${messageOf(error)}`, "bad"));
    return () => {
      left = true;
    };
  }, [reel]);
  const [playing, setPlaying] = useState(false);
  const at = seq - 1;
  const action = reel.steps[at]?.action;
  const actor = set.screen.seats(view).find(({ id }) => id === action?.player)?.owner ?? action?.player;
  const last = length - 1;
  /** Only the very next step is played out; any other is simply shown. */
  const show = (index: number): void => reel.show(index, index === at + 1);
  const advance = useEffectEvent((from: number) => (from < last ? show(from + 1) : setPlaying(false)));
  const animating = beat !== null;
  useEffect(() => {
    if (!playing || animating) return;
    const timer = setTimeout(() => advance(at), PAUSE_MS);
    return () => clearTimeout(timer);
  }, [playing, animating, at]);
  useShortcuts({ ",": () => show(at - 1), ".": () => show(at + 1) });
  return (
    <nav
      aria-label="Replay"
      className="plate relative z-35 order-last mx-1.5 mb-2 flex items-center gap-2 px-2 py-2 low:py-1 wide:mx-4"
    >
      <Button size="icon" aria-label="Step back" aria-disabled={at === 0} onClick={() => show(at - 1)}>
        <ChevronLeft />
      </Button>
      <Button
        size="icon"
        variant="primary"
        aria-label={playing ? "Pause" : "Play"}
        onClick={() => {
          if (!playing && at === last) show(0);
          setPlaying(!playing);
        }}
      >
        {playing ? <Pause /> : <Play />}
      </Button>
      <Button
        size="icon"
        aria-label="Step forward"
        aria-disabled={at === last}
        onClick={() => animating || show(at + 1)}
      >
        <ChevronRight />
      </Button>
      <input
        type="range"
        aria-label="Step"
        max={last}
        value={at}
        className="h-8 min-w-0 flex-1 accent-brass"
        onChange={(event) => show(event.target.valueAsNumber)}
      />
      <p className="whitespace-nowrap text-muted text-sm wide:w-80 wide:truncate">
        {at + 1} / {length}
        {!whole && "…"}
        <span className="hidden wide:inline">
          {" "}
          · {[actor, capitalised(action?.type.toLowerCase() ?? "")].filter(Boolean).join(": ")}
        </span>
      </p>
      <Popover
        label="Share"
        side="top"
        trigger={
          <Button size="icon" aria-label="Share this step">
            <Link2 />
          </Button>
        }
      >
        <div className="w-80">
          <CopyField label="Link to this step" value={`${location.origin}/replay/${room.id}?step=${seq}`} />
        </div>
      </Popover>
    </nav>
  );
}

/** A closed table's log, a step at a time, on its game's own screen. */
export function Replay({ id }: { readonly id: string }): ReactNode {
  const { value, error } = useLoaded(id, () => cue(id));
  if (!value) return <Curtain error={error} />;
  const { reel, set } = value;
  return (
    <Stage first={reel.latest.get() as Latest} feed={reel} set={set}>
      <TopBar screen={set.screen} />
      <Transport reel={reel} set={set} />
    </Stage>
  );
}
