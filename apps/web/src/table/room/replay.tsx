"use client";

import { ChevronLeft, ChevronRight, Link2, Pause, Play } from "lucide-react";
import { type ReactNode, useEffect, useEffectEvent, useState } from "react";
import { Button } from "#ui/button.tsx";
import { CopyField } from "#ui/copy-field.tsx";
import { messageOf } from "#ui/message-of.ts";
import { Popover } from "#ui/popover.tsx";
import { useStore } from "#ui/store.ts";
import { toast } from "#ui/toast.tsx";
import { displayName } from "../play/engine-news.ts";
import { useShortcuts } from "../play/shortcuts.ts";
import { useTable } from "../play/table-context.ts";
import { TablePlaceholder } from "../shell/table-placeholder.tsx";
import { TableScreen } from "../shell/table-screen.tsx";
import { capitalised } from "../shell/table-title.ts";
import { TopBar } from "../shell/top-bar.tsx";
import type { FeedFrame } from "./connection.ts";
import { ReplayLog } from "./replay-log.ts";
import { loadTableAssets, type TableAssets } from "./table-assets.ts";
import { useLoaded } from "./use-loaded.ts";

const PAUSE_MS = 450;

interface LoadedReplay {
  readonly log: ReplayLog;
  readonly assets: TableAssets;
}

/** Loads a replay as far as the step or log entry that the URL names. */
async function loadReplay(id: string): Promise<LoadedReplay> {
  const log = new ReplayLog(id);
  const linked = new URLSearchParams(location.search);
  const [step, entry] = [Number(linked.get("step")), Number(linked.get("entry"))];
  const linkedIndex = (): number =>
    log.steps.findIndex((each, index) => (step ? index + 1 >= step : each.entry >= (entry || 0)));
  await log.readUntil(() => linkedIndex() >= 0);
  log.show(Math.max(0, linkedIndex()), false);
  return { log, assets: await loadTableAssets((log.latest.get() as FeedFrame).room) };
}

function ReplayControls({ log }: Pick<LoadedReplay, "log">): ReactNode {
  const { seq, beat, room } = useTable();
  const { length, whole } = useStore(log.progress);
  useEffect(() => {
    let left = false;
    log.readUntil(() => left).catch((error) => toast(`The rest did not load. ${messageOf(error)}`, "bad"));
    return () => {
      left = true;
    };
  }, [log]);
  const [playing, setPlaying] = useState(false);
  const at = seq - 1;
  const action = log.steps[at]?.action;
  const actor = action?.player && displayName(String(action.player));
  const last = length - 1;
  /** Shows a step. Only a move to the very next step is animated. */
  const show = (index: number): void => log.show(index, index === at + 1);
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
      <Button size="icon" aria-label="Step back" data-repeatable aria-disabled={at === 0} onClick={() => show(at - 1)}>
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
        data-repeatable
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

/** Replays a closed table's log on its game's own screen, one step at a time. */
export function Replay({ id }: { readonly id: string }): ReactNode {
  const { value, error } = useLoaded(id, () => loadReplay(id));
  if (!value) return <TablePlaceholder error={error} />;
  const { log, assets } = value;
  return (
    <TableScreen first={log.latest.get() as FeedFrame} feed={log} assets={assets}>
      <TopBar screen={assets.screen} />
      <ReplayControls log={log} />
    </TableScreen>
  );
}
