"use client";

import { Dices, FlaskConical, Play } from "lucide-react";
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
import { useBotChoice, useGameChoice, useProfileChoice } from "../parts/scope.tsx";
import { changedRows } from "../workspace/values.ts";
import { gameOf, useWorkspace } from "../workspace/workspace.ts";
import { SIMULATION_SIZES, useRunCount } from "./run-count.tsx";
import { describeSimulation, SimulationView } from "./simulation-view.tsx";

export function PreviewPage(): ReactNode {
  const workspace = useWorkspace();
  const { draft, session, profiles } = workspace;
  const [game, gamePicker] = useGameChoice();
  const [profile, profilePicker] = useProfileChoice(profiles);
  const [runs, runsPicker] = useRunCount(SIMULATION_SIZES, 2000);
  const [wantedRules, setRules] = useParam("rules");
  const [bot, botPicker] = useBotChoice(game);
  const [link, setLink] = useState<string>();
  const jobs = useJobs("simulations", draft?.id ?? "live");
  // The first rule set is the default, so requests leave it out.
  const rules = game.ruleSets.slice(1).find((name) => name === wantedRules);

  const changed = changedRows(workspace);

  const simulate = async (): Promise<void> =>
    jobs.show(
      await api.console.lab.simulate.mutate({ draft: await session.saved(), game: game.id, profile, runs, rules, bot }),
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
          {gamePicker}
          {profilePicker}
          <Picker
            label="Rules"
            options={game.ruleSets.map((name) => [name, `${name} rules`] as const)}
            value={rules ?? game.ruleSets[0] ?? ""}
            onChange={setRules}
          />
          {botPicker}
          {runsPicker}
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
      {jobs.report && (
        <SimulationView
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
