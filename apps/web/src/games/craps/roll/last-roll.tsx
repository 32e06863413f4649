import clsx from "clsx";
import type { ReactNode } from "react";
import { reactionLines, TraceList } from "#table/build/trace-list.tsx";
import { Panel } from "#table/pieces/panel.tsx";
import { Scroller } from "#ui/scroller.tsx";
import { Die } from "../dice/die.tsx";
import { DiceButton } from "../dice/faces.tsx";
import { Verdict } from "../dice/training.tsx";
import { useCraps } from "../use-craps.ts";
import { bendNote, boostNote, headline, lastRoll, netOf, resultOf } from "./roll-report.ts";

/** Lists as many of the past totals as fit, newest first. */
export function RollHistory({ className }: { readonly className?: string }): ReactNode {
  const { history, rolls } = useCraps().view;
  const thrown = history.map(([a, b], index) => ({ a, b, number: rolls - history.length + index })).reverse();
  return (
    <ol
      aria-label="Roll history, newest first"
      className={clsx("flex min-w-0 flex-wrap gap-1 overflow-hidden", className)}
    >
      {thrown.map(({ a, b, number }) => (
        <li
          key={number}
          title={`${a} and ${b}`}
          className={clsx(
            "grid size-6 place-items-center rounded-md font-display text-sm first:ring-1 first:ring-ivory first:ring-inset",
            a + b === 7 ? "bg-ruby text-white" : "bg-raised",
            a === b && "text-brass",
          )}
        >
          {a + b}
        </li>
      ))}
    </ol>
  );
}

/** Shows the last roll's result for each bet, and each chip that changed it. */
export function LastRoll({ className }: { readonly className?: string }): ReactNode {
  const { view, recent, bettor, bet, cardOf, nameOf } = useCraps();
  const report = lastRoll(recent, bettor?.id);
  return (
    <Panel title="Last roll" aside={<DiceButton variant="ghost" />} className={className}>
      {report ? (
        <Scroller className="grid flex-1 grid-cols-1 content-start gap-2">
          <p className="flex items-center gap-1.5 font-display">
            <Die face={report.rolled.dice[0]} className="size-7" />
            <Die face={report.rolled.dice[1]} className="size-7" />
            <span className="mx-1 text-2xl leading-none">{report.rolled.total}</span>
            <span className="ml-auto text-muted">{headline(report.rolled)}</span>
          </p>
          <ul aria-label="Results" className="grid gap-0.5 text-sm empty:hidden">
            {report.settled.map((settled) => (
              <li key={settled.betId} className="flex justify-between gap-2">
                <span className="wrap-anywhere">{bet(settled.betId)?.name}</span>
                <span
                  className={clsx(
                    "font-display",
                    settled.kind === "win" ? "text-good" : netOf([settled]) < 0 ? "text-bad" : "text-muted",
                  )}
                >
                  {resultOf(settled)}
                </span>
              </li>
            ))}
          </ul>
          <TraceList
            lines={[
              ...report.bends.map((step) => ({ ...step, change: bendNote(step) })),
              ...report.boosts.map((step) => ({ ...step, change: boostNote(step) })),
              ...reactionLines(
                report.events,
                nameOf,
                (seatId) => seatId === bettor?.id || seatId === report.rolled.shooter,
              ),
            ]}
          />
          {report.rolled.skill.map(({ product, passed }) => (
            <p key={product} className="flex justify-between text-[13px]">
              {cardOf(product)?.name} <Verdict passed={passed} />
            </p>
          ))}
        </Scroller>
      ) : (
        <p className="flex-1 text-muted text-sm">
          {view.rolls > 0 ? "The next roll’s results will show here." : "The dice have not been thrown yet."}
        </p>
      )}
      <RollHistory className="max-h-13 shrink-0" />
    </Panel>
  );
}
