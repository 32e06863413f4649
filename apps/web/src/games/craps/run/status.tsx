import type { RunView } from "@boxman/craps";
import clsx from "clsx";
import type { ReactNode } from "react";
import { CardIcon } from "#cards/card-art.tsx";
import { ActingRule } from "#table/build/acting-rule.tsx";
import { RuleFace } from "#table/build/rule-face.tsx";
import { CountUp } from "#table/pieces/count-up.tsx";
import { money } from "#table/pieces/money.ts";
import { Meter, Stat } from "#table/pieces/panel.tsx";
import { useWide } from "#table/pieces/use-wide.ts";
import { Popover } from "#ui/popover.tsx";
import { useCraps } from "../use-craps.ts";

export function Bosses({ run: { boss, nextBoss } }: { readonly run: RunView }): ReactNode {
  return (
    <>
      {boss && (
        <ActingRule id={boss.id}>
          <RuleFace rule={boss} heading="Boss" />
        </ActingRule>
      )}
      {nextBoss && <RuleFace rule={nextBoss} heading="Next boss" coming />}
    </>
  );
}

function BossButton({ run }: { readonly run: RunView }): ReactNode {
  const boss = run.boss ?? run.nextBoss;
  if (!boss) return null;
  const trigger = (
    <button
      type="button"
      aria-label={`${run.boss ? "Boss" : "Next boss"}: ${boss.name}`}
      className={clsx(
        "grid w-11 shrink-0 low:w-9 place-items-center rounded-control text-3xl",
        run.boss ? "bg-ruby" : "border border-line-strong border-dashed text-muted",
      )}
    >
      <CardIcon card={boss} otherwise="imp-laugh" />
    </button>
  );
  return (
    <ActingRule id={boss.id}>
      <Popover label="Bosses" trigger={trigger}>
        <div className="grid w-72 gap-2">
          <Bosses run={run} />
        </div>
      </Popover>
    </ActingRule>
  );
}

function RunStats({ run }: { readonly run: RunView }): ReactNode {
  const { ante, lastAnte, sevenOutsLeft, ended } = run;
  return (
    <>
      <Stat label="Ante">
        {ended === "won" ? ante - 1 : ante}
        {lastAnte !== null && (ante <= lastAnte || ended === "won") && (
          <span className="text-muted text-sm">/{lastAnte}</span>
        )}
      </Stat>
      <Stat
        label="7-outs"
        className={clsx("text-lg wide:text-xl", sevenOutsLeft !== null && sevenOutsLeft <= 1 && "text-bad")}
      >
        {sevenOutsLeft ?? "∞"}
        <span className="text-muted text-sm"> left</span>
      </Stat>
    </>
  );
}

/** Shows the bankroll and, in a run, the progress towards the ante's target. */
export function Status(): ReactNode {
  const { view, bettor } = useCraps();
  const { run } = view;
  const { bankroll = 0, wealth = 0 } = bettor ?? {};
  const label = bettor && bettor.id !== view.you ? `${bettor.id}’s bankroll` : "Bankroll";
  // A won run already has the target of the next ante, in case the host plays on. That target is not shown.
  const target = run?.ended === "won" ? undefined : run?.target;
  const meter = target && (
    <Meter label="Progress to the target" value={bankroll} pending={wealth - bankroll} goal={target} />
  );
  const onTable = <Stat label="In play">{money(wealth - bankroll, 1e5)}</Stat>;
  if (!useWide()) {
    return (
      <section aria-label="Status" className="flex gap-1.5 low:gap-1">
        <div className="plate grid min-w-0 flex-1 content-center gap-0.5 rounded-control px-2.5 py-1 low:px-2">
          <p className="flex items-baseline gap-x-1 whitespace-nowrap low:flex-col font-display">
            <span className={run ? "sr-only" : "caption order-last ml-1 wrap-anywhere whitespace-normal font-sans"}>
              {label}
            </span>
            <span data-bankroll className="text-2xl text-brass leading-7 low:text-xl low:leading-5">
              <CountUp value={bankroll} shortFrom={1e6} />
            </span>
            {target && <span className="text-muted text-sm low:text-xs">of {money(target, 1e5)}</span>}
          </p>
          {meter}
        </div>
        {run ? <RunStats run={run} /> : onTable}
        {run && !run.ended && <BossButton run={run} />}
      </section>
    );
  }
  return (
    <section aria-label="Status" className="plate grid gap-2 p-3">
      <div className="text-center">
        <h2 className="caption wrap-anywhere">{label}</h2>
        <p data-bankroll className="sign text-5xl text-brass leading-tight">
          <CountUp value={bankroll} shortFrom={1e7} />
        </p>
      </div>
      {meter}
      {target && (
        <p className="flex items-baseline justify-between">
          <span className="caption">Target</span>
          <span className="font-display text-2xl leading-none">{money(target, 1e10)}</span>
        </p>
      )}
      <div className="grid auto-cols-fr grid-flow-col gap-1.5">
        {run ? <RunStats run={run} /> : onTable}
        {run ? <Stat label="Score">{money(run.score, 1e4)}</Stat> : <Stat label="Rolls">{money(view.rolls)}</Stat>}
      </div>
      {run && !run.ended && <Bosses run={run} />}
    </section>
  );
}
