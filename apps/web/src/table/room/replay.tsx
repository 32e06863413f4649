"use client";

import type { Action, GameEvent } from "@boxman/engine";
import { applyPatch } from "@boxman/server/patch";
import { ChevronLeft, ChevronRight, Link2, Pause, Play } from "lucide-react";
import { type ReactNode, useEffect, useEffectEvent, useState } from "react";
import { api, type Outputs } from "#api/client.ts";
import { Button } from "#ui/button.tsx";
import { CopyField } from "#ui/copy-field.tsx";
import { Popover } from "#ui/popover.tsx";
import { Store } from "#ui/store.ts";
import { useShortcuts } from "../play/shortcuts.ts";
import { useTable } from "../play/table-context.ts";
import { Curtain } from "../shell/curtain.tsx";
import { type Feed, Stage } from "../shell/stage.tsx";
import { capitalised } from "../shell/table-title.ts";
import { TopBar } from "../shell/top-bar.tsx";
import { type Latest, recentOf } from "./connection.ts";
import { loadStageSet, type StageSet } from "./stage-set.ts";
import { useLoaded } from "./use-loaded.ts";

const PAUSE_MS = 450;

interface Step extends Latest {
  readonly action: Action;
  /** Its entry in the log. One entry can hold several steps. */
  readonly entry: number;
}

interface Reel extends Feed {
  readonly steps: readonly Step[];
  readonly latest: Store<Latest | null>;
  readonly set: StageSet;
}

async function loadReel(id: string): Promise<Reel> {
  const steps: Step[] = [];
  for (let after: number | null | undefined; after !== null; ) {
    const page: Outputs["rooms"]["replay"] = await api.rooms.replay.query({ id, after });
    let view = page.start;
    for (const { seq: entry, action, events, patch } of page.steps) {
      view = applyPatch(view, patch);

      const recent = recentOf(steps.at(-1)?.recent ?? [], events);
      steps.push({
        seq: steps.length + 1,
        entry,
        view,
        events,
        recent,
        action,
        room: page.room,
        moves: [],
        choice: null,
        over: false,
        player: null,
      });
    }
    after = page.next;
  }
  const linked = new URLSearchParams(location.search);
  const entry = steps.find((step) => step.entry === Number(linked.get("entry")));
  const first = (steps[Number(linked.get("step")) - 1] ?? entry ?? steps[0]) as Step;
  return {
    steps,
    latest: new Store<Latest | null>(first),
    set: await loadStageSet(first.room),
    send: async () => false,
    history: async (): Promise<GameEvent[]> => steps.flatMap(({ events }) => events),
  };
}

function Transport({ reel: { steps, latest, set } }: { readonly reel: Reel }): ReactNode {
  const { seq, beat, room, view } = useTable();
  const [playing, setPlaying] = useState(false);
  const at = seq - 1;
  const action = steps[at]?.action;
  const actor = set.screen.seats(view).find(({ id }) => id === action?.player)?.owner ?? action?.player;
  const last = steps.length - 1;
  /** Only the very next step is played out; any other is simply shown. */
  const show = (index: number): void => {
    const step = steps[index];
    if (step) latest.set(index === at + 1 ? step : { ...step, events: [] });
  };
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
      className="plate relative z-35 order-last mx-1.5 mb-2 flex items-center gap-2 px-2 py-2 wide:mx-4"
    >
      <Button size="icon" aria-label="Step back" aria-disabled={at === 0} onClick={() => show(at - 1)}>
        <ChevronLeft />
      </Button>
      <Button
        size="icon"
        variant="primary"
        aria-label={playing ? "Pause" : "Play"}
        onClick={() => setPlaying(!playing)}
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
        {at + 1} / {steps.length}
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
  const { value: reel, error } = useLoaded(id, () => loadReel(id));
  if (!reel) return <Curtain error={error} />;
  return (
    <Stage first={reel.latest.get() as Latest} feed={reel} set={reel.set}>
      <TopBar screen={reel.set.screen} />
      <Transport reel={reel} />
    </Stage>
  );
}
