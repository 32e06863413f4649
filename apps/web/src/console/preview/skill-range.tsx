import { Play } from "lucide-react";
import type { ReactNode } from "react";
import { api } from "#api/client.ts";
import { Stat } from "../charts/intervals.tsx";
import { TaskButton } from "../parts/controls.tsx";
import { counted, percent } from "../parts/format.ts";
import { useJobs } from "../parts/jobs.tsx";
import { Section } from "../parts/page.tsx";
import { StageTable } from "./stages.tsx";
import { hasUnused, UnusedLists } from "./unused.tsx";

interface SkillRangeProps {
  /** The id of the simulation whose release, profile and rules are played. */
  readonly of: string;
  readonly stage: string;
  /** The label of the side that is played, such as "Draft". */
  readonly name: string;
  isNew(id: string): boolean;
}

/** Shows the best bot beside the casual one. The best bot is slow, so they play only when the designer asks. */
export function SkillRange({ of, stage, name, isNew }: SkillRangeProps): ReactNode {
  const jobs = useJobs("simulations", of, "skills");
  // The address may still name the job that was played for another simulation.
  const job = jobs.job?.input.skillsOf === of ? jobs.job : undefined;
  const busy = job && jobs.busy;
  const report = job && jobs.report;
  const sides = report ? [report, ...(report.casual ? [report.casual] : [])] : [];
  const action = busy ? (
    <TaskButton size="sm" work={() => api.console.lab.cancel.mutate({ id: job.id })}>
      Stop them ({Math.round((job.progress?.share ?? 0) * 100)}%)
    </TaskButton>
  ) : (
    job?.state !== "done" && (
      <TaskButton size="sm" work={async () => jobs.show(await api.console.lab.simulateSkills.mutate({ id: of }))}>
        <Play /> Play both bots
      </TaskButton>
    )
  );
  return (
    <Section title="Range of skill" about={`${name}, played by the best bot and a casual one.`} actions={action} flush>
      {job?.error && (
        <p role="alert" className="p-4 text-bad">
          {job.error}
        </p>
      )}
      {!report && !job?.error && (
        <p className="p-4 text-muted">
          {busy
            ? "The bots are about to play."
            : "See how far skill moves these figures. The best bot is slow, so it can take minutes."}
        </p>
      )}
      {report && (
        <>
          <div className="grid grid-cols-2 gap-3 p-4 wide:grid-cols-4">
            {sides.map(({ bot, wins, runs }) => (
              <Stat key={bot} label={`Won by ${bot}`} estimate={wins} format={percent} note={counted(runs, "run")} />
            ))}
          </div>
          <StageTable stage={stage} sides={sides.map(({ bot, stages }) => ({ name: bot, stages }))} />
          {report.casual && job?.state === "done" && hasUnused(report.unused) && (
            <div className="grid grid-cols-1 gap-3 border-t p-4">
              <h3 className="font-semibold">What the {report.bot} bot left unused</h3>
              <UnusedLists unused={report.unused} isNew={isNew} />
            </div>
          )}
        </>
      )}
    </Section>
  );
}
