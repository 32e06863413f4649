"use client";

import { Blocks, Play } from "lucide-react";
import type { ReactNode } from "react";
import { api } from "#api/client.ts";
import { Empty } from "#ui/states.tsx";
import { useParam } from "#ui/use-param.ts";
import { Figure, IntervalBars } from "../charts/intervals.tsx";
import { Picker, TaskButton } from "../parts/controls.tsx";
import { DataTable } from "../parts/data-table.tsx";
import { counted, percent, signed } from "../parts/format.ts";
import { JobBar, useJobs } from "../parts/jobs.tsx";
import { Page, Section } from "../parts/page.tsx";
import { RowName } from "../parts/row-name.tsx";
import { useBotChoice, useScopeChoice } from "../parts/scope.tsx";
import { useRunCount } from "../preview/run-count.tsx";
import { changedRows, isEnabled, isProduct } from "../workspace/values.ts";
import { gameOf, useWorkspace } from "../workspace/workspace.ts";

const CHANGED = "*changed";

export function CombinationsPage(): ReactNode {
  const workspace = useWorkspace();
  const { draft, session, catalog, fields } = workspace;
  const { game, profile, pickers } = useScopeChoice();
  const [runs, runsPicker] = useRunCount([50, 200, 1000], 200, "runs to confirm");
  const [bot, botPicker] = useBotChoice(game, "quick");
  const [wantedAnchor, setAnchor] = useParam("with");
  const [wantedGroup, setGroup] = useParam("among");
  const jobs = useJobs("searches", draft?.id ?? "live");

  const pool = [...catalog.rows.values()]
    .filter(isProduct)
    .filter((row) => row.game === game.id && row.kind === "permanent" && !row.mode && isEnabled(fields, profile, row))
    .toSorted((a, b) => a.name.localeCompare(b.name));
  const tags = [...new Set(pool.flatMap(({ synergyTags }) => synergyTags))].toSorted();
  const changed = changedRows(workspace);
  const anchor = pool.find(({ id }) => id === wantedAnchor)?.id;
  const group = [CHANGED, ...tags].find((each) => each === wantedGroup) ?? "";
  const among = pool
    .filter(({ id, synergyTags }) => !group || (group === CHANGED ? changed.has(id) : synergyTags.includes(group)))
    .map(({ id }) => id);
  const search = async (): Promise<void> =>
    jobs.show(
      await api.console.lab.search.mutate({
        draft: await session.saved(),
        game: game.id,
        profile,
        runs,
        among,
        bot,
        with: anchor,
      }),
    );

  const { report } = jobs;
  const { stage } = gameOf(workspace, jobs.job?.input.game);
  const reach = Math.max(0.5, ...(report?.pairs ?? []).flatMap(({ gain }) => [-gain.low, gain.high]));
  return (
    <Page
      title="Combinations"
      toolbar={
        <>
          {pickers}
          <Picker
            label="Pairs with"
            any="Any product"
            options={pool.map(({ id, name }) => [id, name] as const)}
            value={anchor ?? ""}
            onChange={setAnchor}
          />
          <Picker
            label="Among"
            any="with any other"
            options={[
              [CHANGED, "among this draft’s"],
              ...tags.map((tag) => [tag, `among those tagged ${tag}`] as const),
            ]}
            value={group}
            onChange={setGroup}
          />
          {botPicker}
          {runsPicker}
          <TaskButton variant="primary" work={search}>
            <Play /> Search {counted(among.length, "product")}
          </TaskButton>
        </>
      }
    >
      {jobs.none && (
        <Empty title="Find the pairs that break the game" icon={<Blocks />}>
          A bot is given each pair, in each slot order, and each product alone. The whole catalog takes minutes; pick a
          product or a tag for a quick answer.
        </Empty>
      )}
      <JobBar
        jobs={jobs}
        describe={(input) => `${input.game}, ${input.profile}, ${input.with ?? counted(input.among.length, "product")}`}
      />
      {report && (
        <Section
          title="Strongest pairs"
          about={`${counted(report.candidates, "pair")} tried, in ${counted(report.runsPlayed, "run")}. Gain is the ${stage}s that a pair adds beyond what each adds alone.`}
          flush
        >
          <DataTable
            label="Strongest pairs"
            rows={report.pairs}
            keyOf={({ products }) => products.join()}
            empty={<Empty title="No pairs yet">They are listed once the best have been measured on fresh seeds.</Empty>}
            columns={[
              { title: "First slot", cell: ({ products }) => <RowName id={products[0] ?? ""} /> },
              { title: "Second slot", cell: ({ products }) => <RowName id={products[1] ?? ""} /> },
              { title: "Gain", figure: true, cell: ({ gain }) => <Figure estimate={gain} format={signed} /> },
              {
                title: "95% interval",
                className: "w-1/5 text-center!",
                cell: ({ gain }) => <IntervalBars estimates={[gain]} reach={reach} />,
              },
              {
                title: "Over the other order",
                figure: true,
                cell: ({ orderGain }) => <Figure estimate={orderGain} format={signed} />,
              },
              { title: "Wins together", figure: true, cell: ({ wins }) => percent(wins.value) },
              {
                title: "Wins apart",
                figure: true,
                className: "text-muted",
                cell: ({ winsApart }) => winsApart.map(percent).join(", "),
              },
            ]}
          />
        </Section>
      )}
    </Page>
  );
}
