import { announce, blackjackEvents, describeChange } from "@boxman/blackjack";
import type { ReactNode } from "react";
import { reactionLines, TraceList } from "#table/build/trace-list.tsx";
import { Panel } from "#table/pieces/panel.tsx";
import { useBlackjack } from "../use-blackjack.ts";

const LISTED_EVENTS = [
  "HAND_SETTLED",
  "INSURANCE_SETTLED",
  "POSITION_CLOSED",
  "DEFAULTED",
  "GOAL_REACHED",
  "STAGE_CLEARED",
  "RULE_LIFTED",
  "SHUFFLED",
];
const TONES = { good: "text-good", bad: "text-bad", plain: "text-muted", news: "text-ink" };

/** Shows the results of the last settled round, and which products changed them. */
export function LastRound(): ReactNode {
  const { recent, nameOf } = useBlackjack();
  const all = blackjackEvents(recent);
  const start = all.findLastIndex(({ type }) => type === "DEALER_SHOWED");
  if (start < 0) return null;
  const events = all.slice(start);
  const results = events.flatMap((event) => (LISTED_EVENTS.includes(event.type) && announce(event, nameOf)) || []);
  const steps = events.flatMap((event) => (event.type === "TRACE" ? event.steps : []));
  return (
    <Panel title="Last round">
      <ul aria-label="Results" className="grid gap-0.5 text-[13px] leading-tight">
        {results.map(({ text, tone }, order) => (
          // biome-ignore lint/suspicious/noArrayIndexKey: two hands can have the same result, and the list is never reordered
          <li key={order} className={TONES[tone]}>
            {text}
          </li>
        ))}
      </ul>
      <TraceList
        lines={[
          ...steps.map((step) => ({ ...step, change: describeChange(step).replaceAll("-", "−") })),
          ...reactionLines(events, nameOf),
        ]}
      />
    </Panel>
  );
}
