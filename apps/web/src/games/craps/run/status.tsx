import type { RunView } from "@boxman/craps";
import clsx from "clsx";
import type { ReactNode } from "react";
import { CardIcon } from "#cards/card-art.tsx";
import { ActingRule } from "#table/build/acting-rule.tsx";
import { RuleFace } from "#table/build/rule-face.tsx";
import { money } from "#table/pieces/money.ts";
import { Meter, Stat } from "#table/pieces/panel.tsx";
import { useWide } from "#table/pieces/use-wide.ts";
import { StatusPlate } from "#table/shell/status-plate.tsx";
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
  const wide = useWide();
  // A won run already has the target of the next ante, in case the host plays on. That target is not shown.
  const target = run?.ended === "won" ? undefined : run?.target;
  const progress = target && (
    <>
      <Meter label="Progress to the target" value={bankroll} pending={wealth - bankroll} goal={target} />
      {wide && (
        <p className="flex items-baseline justify-between">
          <span className="caption">Target</span>
          <span className="font-display text-2xl leading-none">{money(target, 1e10)}</span>
        </p>
      )}
    </>
  );
  const stats = (
    <>
      {run ? <RunStats run={run} /> : <Stat label="In play">{money(wealth - bankroll, 1e5)}</Stat>}
      {wide && <Stat label={run ? "Score" : "Rolls"}>{run ? money(run.score, 1e4) : money(view.rolls)}</Stat>}
    </>
  );
  return (
    <StatusPlate seat={bettor} goal={target ? `of ${money(target, 1e5)}` : undefined} progress={progress} stats={stats}>
      {run && !run.ended && (wide ? <Bosses run={run} /> : <BossButton run={run} />)}
    </StatusPlate>
  );
}
