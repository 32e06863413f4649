import { FlaskConical } from "lucide-react";
import type { ReactNode } from "react";
import { LinkButton } from "#ui/button.tsx";
import { points } from "../parts/format.ts";
import { useJobs } from "../parts/jobs.tsx";
import { Section } from "../parts/page.tsx";
import { describeSimulation, verdict } from "../preview/simulation-view.tsx";
import { useWorkspace } from "../workspace/workspace.ts";

/** Shows the result of the draft's latest preview to whoever is about to publish it. */
export function EffectSection({ draft }: { readonly draft: string }): ReactNode {
  const { href } = useWorkspace();
  const { job, report, none, busy, caveat } = useJobs("simulations", draft);
  const change = report?.difference?.winRate;
  const preview = (
    <LinkButton size="sm" href={href("preview")}>
      <FlaskConical /> Preview
    </LinkButton>
  );
  return (
    <Section title="Measured effect" actions={preview}>
      {job && report && change ? (
        <div className="grid gap-0.5 text-muted text-xs">
          <p>
            <span className="font-semibold text-ink text-lg">{points(change.value)}</span> in win rate;{" "}
            {verdict(change, "easier", "harder")}
          </p>
          <p>
            {points(change.low)} to {points(change.high)}; {describeSimulation({ ...job.input, runs: report.runs })}
            {busy && " so far"}
          </p>
          {caveat && <p className="text-warn">{caveat}</p>}
        </div>
      ) : (
        <p className="text-muted">{none ? "This draft has not been simulated." : "There are no figures yet."}</p>
      )}
    </Section>
  );
}
