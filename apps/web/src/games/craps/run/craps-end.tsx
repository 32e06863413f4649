import type { CrapsEvent, RunEnding, RunView, SettlementEvent } from "@boxman/craps";
import type { TraceStep } from "@boxman/engine";
import type { ReactNode } from "react";
import { money } from "#table/pieces/money.ts";
import { MoveButton } from "#table/play/move-button.tsx";
import { movesOf } from "#table/play/moves.ts";
import { RunEnd } from "#table/shell/run-end.tsx";
import type { StoryReading } from "#table/shell/run-story.ts";
import { gainOf } from "../roll/roll-report.ts";
import { useCraps } from "../use-craps.ts";
import { ENDINGS } from "./endings.ts";

const MARKED = ["BLIND_STARTED", "ROUND_STARTED", "RUN_ENDED"];

const READING: StoryReading = {
  begins: (event: CrapsEvent) => event.type === "BLIND_STARTED" && event.ante === 1,
  shared: (role) => role.endsWith("shooter"),
  // A friend sits down after the run has begun, so their graph starts with their buy-in.
  marks: (event) => MARKED.includes(event.type) || ("cause" in event && event.cause === "buy-in"),
  gain(step: TraceStep<unknown>, hook) {
    if (hook === "onPostResolve") return gainOf(step as TraceStep<SettlementEvent[]>);
    return hook === "blindReward" ? Number(step.after) - Number(step.before) : undefined;
  },
};

export function CrapsEnd({ run, ended }: { readonly run: RunView; readonly ended: RunEnding }): ReactNode {
  const { view, bettor, moves } = useCraps();
  const deciding = view.seats.find(({ choosing }) => choosing);
  return (
    <RunEnd
      won={run.won}
      title={ENDINGS[run.won ? "won" : ended].title}
      reason={
        deciding
          ? `${ENDINGS[ended].reason} ${deciding.id === view.you ? "You" : deciding.id} may cash out, or play on to clear more.`
          : ENDINGS[ended].reason
      }
      figures={{ "Antes cleared": run.ante - 1, "Rolls in all": run.rolls, Score: money(run.score, 1e6) }}
      followed={bettor?.id}
      partySize={run.partySize}
      reading={READING}
    >
      {movesOf(moves, "CHOOSE").map((move, order) => (
        <MoveButton key={move.label} move={move} size="lg" variant={order === 0 ? "primary" : "secondary"} />
      ))}
    </RunEnd>
  );
}
