"use client";

import { previewBot } from "@boxman/server/editing";
import { Dices, FlaskConical, Play } from "lucide-react";
import Link from "next/link";
import { type ReactNode, useState } from "react";
import { api } from "#api/client.ts";
import { LinkButton } from "#ui/button.tsx";
import { CopyField } from "#ui/copy-field.tsx";
import { Dialog } from "#ui/dialog.tsx";
import { Empty } from "#ui/states.tsx";
import { useParam } from "#ui/use-param.ts";
import { Picker, TaskButton } from "../parts/controls.tsx";
import { JobBar, useJobs } from "../parts/jobs.tsx";
import { Page } from "../parts/page.tsx";
import { scopeName, useBotChoice, useScopeChoice } from "../parts/scope.tsx";
import { changedRows } from "../workspace/values.ts";
import { gameOf, useWorkspace } from "../workspace/workspace.ts";
import { SIMULATION_SIZES, USUAL_RUNS, useRunCount } from "./run-count.tsx";
import { describeBot, describeSimulation, describeStop, SimulationView } from "./simulation-view.tsx";
import { useTouchedScopes } from "./touched-scopes.ts";

interface Scope {
  readonly game: string;
  readonly profile: string;
}

const SCOPES_NAMED = 6;
const STOPS = [
  ["clear", "Stop once clear"],
  ["never", "Play every run"],
] as const;

/** Warns if the draft changes nothing in what is being measured, and names what it changes elsewhere. */
function Coverage({ shown, chosen }: { readonly shown: Scope | undefined; readonly chosen: Scope }): ReactNode {
  const workspace = useWorkspace();
  const touched = useTouchedScopes();
  const { game, profile } = shown ?? chosen;
  const others = touched.filter((scope) => scope.game !== game || scope.profile !== profile);
  const nameOf = (scope: Scope): string => scopeName(workspace, scope);
  if (others.length === 0) return null;
  return (
    <p className="text-warn">
      {others.length === touched.length && `This draft changes nothing in ${nameOf({ game, profile })}. `}
      Not measured here: {others.slice(0, SCOPES_NAMED).map(nameOf).join("; ")}
      {others.length > SCOPES_NAMED && ` and ${others.length - SCOPES_NAMED} more`}.{" "}
      <Link href={workspace.href("changes")} className="underline">
        Measure them under Changes
      </Link>
      .
    </p>
  );
}

export function PreviewPage(): ReactNode {
  const workspace = useWorkspace();
  const { draft, session } = workspace;
  const { game, profile, pickers } = useScopeChoice({ withModes: true });
  const [runs, runsPicker] = useRunCount(SIMULATION_SIZES, USUAL_RUNS);
  const [wantedRules, setRules] = useParam("rules");
  const [bot, botPicker] = useBotChoice(game, previewBot(game.bots));
  const [length, setLength] = useParam("stop", "clear");
  const stopsEarly = length !== "never";
  const [link, setLink] = useState<string>();
  const jobs = useJobs("simulations", draft?.id ?? "live");
  // The first rule set is the default, so requests leave it out.
  const rules = game.ruleSets.slice(1).find((name) => name === wantedRules);

  const changed = changedRows(workspace);

  const simulate = async (): Promise<void> =>
    jobs.show(
      await api.console.lab.simulate.mutate({
        draft: await session.saved(),
        game: game.id,
        profile,
        runs,
        rules,
        bot,
        stopsEarly,
      }),
    );
  const play = async (): Promise<void> => {
    const release = await api.console.lab.storePreview.mutate({ draft: await session.saved() });
    setLink(`/preview/${release}?${new URLSearchParams({ game: game.id, profile, ...(rules && { rules }) })}`);
  };

  return (
    <Page
      title="Preview"
      actions={
        <TaskButton work={play}>
          <Dices /> Play {draft ? "the draft" : "live"}
        </TaskButton>
      }
      toolbar={
        <>
          {pickers}
          <Picker
            label="Rules"
            options={game.ruleSets.map((name) => [name, `${name} rules`] as const)}
            value={rules ?? game.ruleSets[0] ?? ""}
            onChange={setRules}
          />
          {botPicker}
          {runsPicker}
          {draft && (
            <Picker label="Stopping" options={STOPS} value={stopsEarly ? "clear" : "never"} onChange={setLength} />
          )}
          <TaskButton variant="primary" work={simulate}>
            <Play /> Simulate
          </TaskButton>
        </>
      }
    >
      {jobs.none && (
        <Empty title={draft ? "See what this draft does" : "See how the live release plays"} icon={<FlaskConical />}>
          {draft
            ? "A bot plays the draft and the live release on the same seeds."
            : "Open a draft to compare it with live."}{" "}
          Figures appear as the runs come in.
        </Empty>
      )}
      <JobBar jobs={jobs} describe={describeSimulation} />
      {draft && <Coverage shown={jobs.job?.input} chosen={{ game: game.id, profile }} />}
      {jobs.job && jobs.report && (
        <h2 className="font-semibold">
          {scopeName(workspace, jobs.job.input)}:{" "}
          {describeBot(gameOf(workspace, jobs.job.input.game), { ...jobs.job.input, runs: jobs.report.runs })}
        </h2>
      )}
      {jobs.job && jobs.report?.stopped && (
        <p className="text-muted">
          {describeStop(jobs.report.stopped, jobs.job.input.runs)} That change’s interval allows for stopping early. For
          closer figures, choose Play every run.
        </p>
      )}
      {jobs.job && jobs.report && (
        <SimulationView
          job={jobs.job.id}
          simulation={jobs.report}
          stage={gameOf(workspace, jobs.job?.input.game).stage}
          name={jobs.report.against ? "Draft" : "Live"}
          isNew={(id) => changed.has(id)}
        />
      )}
      {link && (
        <Dialog
          title="Play at a private table"
          description="It is unranked, and left out of all figures."
          onClose={() => setLink(undefined)}
          footer={
            <LinkButton variant="primary" href={link} target="_blank" prefetch={false}>
              Open it
            </LinkButton>
          }
        >
          <CopyField
            label="Link"
            value={location.origin + link}
            hint="Anyone who has it can open a table on the draft as it is now, with no account."
          />
        </Dialog>
      )}
    </Page>
  );
}
