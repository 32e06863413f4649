import { gainOf, RUN_ENDINGS, type RunEnding, type RunView } from "@boxman/blackjack";
import type { ReactNode } from "react";
import { money } from "#table/pieces/money.ts";
import { RunEnd } from "#table/shell/run-end.tsx";
import type { StoryReading } from "#table/shell/run-story.ts";
import { useBlackjack } from "../use-blackjack.ts";

const MARKED = ["RUN_STARTED", "ROUND_STARTED", "RUN_ENDED"];
const READING: StoryReading = { marks: ({ type }) => MARKED.includes(type), gain: gainOf };

const REASONS: Readonly<Record<RunEnding, string>> = {
  won: "You met the goal",
  short: "The last round came before the goal",
  bust: "You had nothing left to bet. The goal was",
  defaulted: "A loan came due that you could not pay. The goal was",
  abandoned: "You left the table. The goal was",
};

const STAGE_TITLES: Partial<Record<RunEnding, string>> = { won: "You beat the house", short: "Short of the target" };

const STAGE_REASONS: Readonly<Record<RunEnding, string>> = {
  won: "You won in",
  short: "You ran out of rounds in",
  bust: "You had nothing left to bet in",
  defaulted: "You could not pay a loan in",
  abandoned: "You left the table in",
};

function reasonFor({ goal, stage, checkpoint }: RunView, ended: RunEnding): string {
  if (!checkpoint) return `${REASONS[ended]}: ${goal.text.toLowerCase()}.`;
  return `${STAGE_REASONS[ended]} stage ${stage}, whose target was ${money(checkpoint.target)}.`;
}

export function BlackjackEnd({ run, ended }: { readonly run: RunView; readonly ended: RunEnding }): ReactNode {
  const { view } = useBlackjack();
  return (
    <RunEnd
      won={ended === "won"}
      title={(run.checkpoint && STAGE_TITLES[ended]) || RUN_ENDINGS[ended]}
      reason={reasonFor(run, ended)}
      figures={{ "Net assets": money(run.netAssets, 1e6), Rounds: view.round, "Hands won": view.tally.wins }}
      followed={view.player ?? undefined}
      reading={READING}
    />
  );
}
