import type { ReactNode } from "react";
import { Figure, IntervalBars, isClear, SpreadPlot, Stat } from "../charts/intervals.tsx";
import { COLOURS } from "../charts/look.ts";
import { SurvivalChart } from "../charts/survival-chart.tsx";
import { DataTable } from "../parts/data-table.tsx";
import { counted, type Estimate, percent, points, signed, whole } from "../parts/format.ts";
import { Section } from "../parts/page.tsx";
import { RowName } from "../parts/row-name.tsx";
import { type Api, type GameInfo, useWorkspace } from "../workspace/workspace.ts";
import { byLift, reachOf } from "./lift.ts";
import { SkillRange } from "./skill-range.tsx";
import { Stages } from "./stages.tsx";
import { hasUnused, Lift, UnusedLists, unusedWords } from "./unused.tsx";

export type RunsReport = Omit<NonNullable<Api["lab"]["simulated"]>, "bot">;

interface Simulation extends RunsReport {
  readonly against?: RunsReport;
  readonly difference?: { readonly winRate: Estimate; readonly stage: Estimate };
}

interface SimulationViewProps {
  /** The id of the job that played it. */
  readonly job: string;
  readonly simulation: Simulation;
  /** The game's word for a stage. */
  readonly stage: string;
  /** The label of the side that is compared with live, such as "Draft". */
  readonly name: string;
  /** Returns true for the products to list first. */
  isNew(id: string): boolean;
}

const LIFTS_SHOWN = 15;

interface SimulationInput {
  readonly game: string;
  readonly profile: string;
  readonly runs: number;
  readonly bot?: string | undefined;
  readonly rules?: string | undefined;
  readonly against?: unknown;
  readonly stopsEarly?: boolean | undefined;
}

export function describeSimulation({ game, profile, runs, against, stopsEarly }: SimulationInput): string {
  return `${game}, ${profile}, ${against && stopsEarly ? "up to " : ""}${whole(runs)} runs`;
}

/** Says who played a simulation, as in "2,000 runs by the best bot under casino rules". */
export function describeBot({ bots, ruleSets }: GameInfo, { runs, bot, rules }: SimulationInput): string {
  return `${counted(runs, "run")} by the ${bot ?? bots[0]} bot under ${rules ?? ruleSets[0]} rules`;
}

/** Says why a comparison played fewer than the `asked` runs. */
export function describeStop(stopped: NonNullable<Api["lab"]["effects"][number]["stopped"]>, asked: number): string {
  const finding =
    stopped.because === "differs" ? "clearly changes" : `changes by less than ${stopped.within * 100} pts`;
  return `It stopped short of ${whole(asked)} runs, because the win rate ${finding}.`;
}

export function verdict(estimate: Estimate, more: string, less: string): string {
  // The sides play the same seeds, so this means that the bot met nothing that decided a run differently.
  if (estimate.low === 0 && estimate.high === 0) return "no run ended differently";
  if (!isClear(estimate)) return "within chance";
  return estimate.value > 0 ? more : less;
}

export function SimulationView({ job, simulation, stage, name, isNew }: SimulationViewProps): ReactNode {
  const { against, difference, runs } = simulation;
  const arms = [{ ...simulation, name }, ...(against ? [{ ...against, name: "Live" }] : [])];
  const benched = Object.entries(simulation.benched);
  return (
    <>
      <div className="grid grid-cols-2 gap-3 wide:grid-cols-4">
        {arms.map((arm) => (
          <Stat
            key={arm.name}
            label={`${arm.name}: win rate`}
            estimate={arm.wins}
            format={percent}
            note={counted(runs, "run")}
          />
        ))}
        {difference ? (
          <>
            <Stat
              label="Change in win rate"
              estimate={difference.winRate}
              format={points}
              note={verdict(difference.winRate, "easier", "harder")}
            />
            <Stat
              label={`Change in ${stage} reached`}
              estimate={difference.stage}
              format={signed}
              note={verdict(difference.stage, "further", "less far")}
            />
          </>
        ) : (
          <Stat label={`Mean ${stage} reached`} estimate={simulation.stage} format={(value) => value.toFixed(2)} />
        )}
      </div>
      {benched.map(([id, times]) => (
        <p key={id} role="alert" className="rounded-panel border border-bad/40 px-4 py-2">
          <RowName id={id} /> faulted, and was benched in {counted(times, "run")}.
        </p>
      ))}
      <div className="grid grid-cols-1 gap-5 wide:grid-cols-2">
        <Section title={`Survival by ${stage}`} about="With 95% intervals.">
          <SurvivalChart stage={stage} series={arms} />
        </Section>
        <Section title="Final bankroll" about="The box holds the middle half of the runs.">
          <SpreadPlot series={arms.map((arm) => ({ name: arm.name, spread: arm.bankroll }))} />
        </Section>
      </div>
      <Stages stage={stage} sides={arms} />
      <Lifts simulation={simulation} name={name} isNew={isNew} />
      {hasUnused(simulation.unused) && (
        <Section
          title="Not measured"
          about={`These ${counted(runs, "run")} say nothing about how strong these products are.`}
        >
          <UnusedLists unused={simulation.unused} isNew={isNew} />
        </Section>
      )}
      <SkillRange of={job} stage={stage} name={name} isNew={isNew} />
    </>
  );
}

function Lifts({
  simulation: { products, unused, against },
  name,
  isNew,
}: Omit<SimulationViewProps, "job" | "stage">): ReactNode {
  const { catalog } = useWorkspace();
  const live = new Map(against?.products.map((figures) => [figures.id, figures]));
  const rows = products.toSorted((a, b) => Number(isNew(b.id)) - Number(isNew(a.id)) || byLift(a.lift, b.lift));
  const reach = reachOf(rows.slice(0, LIFTS_SHOWN).map(({ lift }) => lift));
  const legend = (
    <span className="flex gap-3 text-xs">
      <span style={{ color: COLOURS[0] }}>● {name}</span>
      {against && <span style={{ color: COLOURS[1] }}>○ Live</span>}
    </span>
  );
  return (
    <Section
      title="Lift per product"
      about="The win rate of the runs that took it, less that of all runs that got as far."
      actions={legend}
      flush
    >
      <DataTable
        label="Lift per product"
        rows={rows}
        first={LIFTS_SHOWN}
        keyOf={({ id }) => id}
        columns={[
          {
            title: "Product",
            cell: ({ id }) => (
              <span className="flex items-center gap-2">
                <RowName id={id} />
                {isNew(id) && catalog.rows.has(id) && (
                  <span title="Changed" className="size-1.5 shrink-0 rounded-full bg-warn" />
                )}
              </span>
            ),
          },
          {
            title: "Offered",
            figure: true,
            className: "max-sm:hidden",
            cell: ({ offerRate }) => percent(offerRate),
            order: ({ offerRate }) => offerRate,
          },
          {
            title: "Taken",
            figure: true,
            className: "max-sm:hidden",
            cell: ({ pickRate }) => percent(pickRate),
            order: ({ pickRate }) => pickRate,
          },
          {
            title: "Runs",
            figure: true,
            className: "max-sm:hidden",
            cell: ({ picks }) => whole(picks),
            order: ({ picks }) => picks,
          },
          {
            title: "Fired",
            figure: true,
            className: "max-sm:hidden",
            cell: ({ fireRate }) => (typeof fireRate === "number" ? percent(fireRate) : "–"),
            order: ({ fireRate }) => fireRate ?? undefined,
          },
          {
            title: "Lift",
            figure: true,
            className: "whitespace-nowrap",
            cell: ({ id, lift }) => <Lift lift={lift} instead={unusedWords(unused, id)} />,
            order: ({ lift }) => lift?.value,
          },
          !!against && {
            title: "On live",
            figure: true,
            cell: ({ id }) => <Figure estimate={live.get(id)?.lift} format={points} />,
            order: ({ id }) => live.get(id)?.lift?.value,
          },
          {
            title: `95% intervals, from ${points(-reach)} to ${points(reach)}`,
            className: "w-1/3 text-center!",
            cell: ({ id, lift }) => (
              <IntervalBars estimates={against ? [lift, live.get(id)?.lift] : [lift]} reach={reach} />
            ),
          },
        ]}
      />
    </Section>
  );
}
