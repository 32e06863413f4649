"use client";

import { profileNames } from "@boxman/server/editing";
import { useQuery } from "@tanstack/react-query";
import { ChartNoAxesColumn } from "lucide-react";
import type { ReactNode } from "react";
import type { Inputs } from "#api/client.ts";
import { useTRPC } from "#api/trpc.tsx";
import { byDifficulty } from "#front/profiles.ts";
import { Empty } from "#ui/states.tsx";
import { useParam } from "#ui/use-param.ts";
import { Figure, Stat } from "../charts/intervals.tsx";
import { SurvivalChart } from "../charts/survival-chart.tsx";
import { Picker } from "../parts/controls.tsx";
import { type Column, DataTable } from "../parts/data-table.tsx";
import { counted, percent, whole } from "../parts/format.ts";
import { Loaded } from "../parts/loaded.tsx";
import { Page, Section } from "../parts/page.tsx";
import { RowName } from "../parts/row-name.tsx";
import { useGameChoice, useProfileChoice, waysToPlay } from "../parts/scope.tsx";
import { type Api, useWorkspace } from "../workspace/workspace.ts";
import { SimulateRelease, useSimulated } from "./simulated.tsx";

type ProductFigures = Api["insights"]["played"]["products"][number];

export function InsightsPage(): ReactNode {
  const { live } = useWorkspace();
  const trpc = useTRPC();
  const [number, setNumber] = useParam("release", String(live.number));
  const publication = useQuery(trpc.console.releases.get.queryOptions({ number: Number(number) }));
  const release = publication.data?.release ?? "";
  const fields = useQuery(trpc.console.catalog.fields.queryOptions({ release }, { enabled: !!release }));
  const [game, gamePicker] = useGameChoice();
  const rows = useQuery(trpc.console.catalog.rows.queryOptions({ release }, { enabled: !!release }));
  const profiles = byDifficulty(profileNames(fields.data ?? {}));
  const [profile, profilePicker] = useProfileChoice(waysToPlay(profiles, rows.data?.modes ?? [], game.id));
  const releases = Array.from({ length: live.number }, (_, index) => String(live.number - index)).map(
    (each) => [each, `Release ${each}`] as const,
  );
  return (
    <Page
      title="Insights"
      toolbar={
        <>
          <Picker label="Release" options={releases} value={number} onChange={setNumber} />
          {gamePicker}
          {profilePicker}
        </>
      }
    >
      <Loaded query={publication.error ? { ...publication, data: undefined } : fields}>
        {() => <Comparison scope={{ release, game: game.id, profile }} stage={game.stage} />}
      </Loaded>
    </Page>
  );
}

/** Returns the columns for the offer, pick and win rates of either the players or the bot. */
function rateColumns(
  figures: ReadonlyMap<string, ProductFigures>,
  suffix: string,
  className?: string,
): Column<string>[] {
  const rate = (title: string, read: (each: ProductFigures) => number): Column<string> => {
    const order = (id: string): number | undefined => {
      const found = figures.get(id);
      return found && read(found);
    };
    return {
      title: title + suffix,
      figure: true,
      className,
      order,
      cell: (id) => (figures.has(id) ? percent(order(id) ?? 0) : "–"),
    };
  };
  const winsOf = (id: string): ProductFigures["wins"] | undefined =>
    figures.get(id)?.picks ? figures.get(id)?.wins : undefined;
  const won = {
    ...rate("Won with", ({ wins }) => wins.value),
    cell: (id: string) => <Figure estimate={winsOf(id)} format={percent} plain />,
  };
  return [rate("Offered", ({ offerRate }) => offerRate), rate("Taken", ({ pickRate }) => pickRate), won];
}

function Comparison({
  scope,
  stage,
}: {
  readonly scope: Inputs["console"]["insights"]["played"];
  readonly stage: string;
}): ReactNode {
  const played = useQuery(useTRPC().console.insights.played.queryOptions(scope));
  const simulated = useSimulated(scope);
  const bot = simulated.report;
  return (
    <Loaded query={played}>
      {(players) => {
        if (players.runs === 0 && !bot) {
          return (
            <Empty
              title="No run has been finished on this release"
              icon={<ChartNoAxesColumn />}
              action={<SimulateRelease simulated={simulated} />}
            >
              Players’ figures appear as their runs end, but for runs from a chosen seed. The simulator’s can be had
              now.
            </Empty>
          );
        }
        const real = new Map(players.products.map((each) => [each.id, each]));
        const sim = new Map(bot?.products.map((each) => [each.id, each]));
        const picks = (id: string): number => real.get(id)?.picks ?? 0;
        const ids = [...new Set([...real.keys(), ...sim.keys()])].toSorted(
          (a, b) => picks(b) - picks(a) || (sim.get(b)?.picks ?? 0) - (sim.get(a)?.picks ?? 0),
        );
        const [own, beside] = [rateColumns(real, ""), rateColumns(sim, ", bot", "text-info")];
        return (
          <>
            <div className="grid grid-cols-1 gap-5 wide:grid-cols-[16rem_minmax(0,1fr)]">
              <div className="grid grid-cols-2 content-start gap-3 wide:grid-cols-1 wide:gap-5">
                {players.runs > 0 && (
                  <Stat
                    label="Players’ win rate"
                    estimate={players.wins}
                    format={percent}
                    note={`${counted(players.runs, "run")}, and ${whole(players.abandoned)} abandoned`}
                  />
                )}
                {bot && (
                  <Stat
                    label="The bot’s win rate"
                    estimate={bot.wins}
                    format={percent}
                    note={`${counted(bot.runs, "run")} by the ${bot.bot} bot`}
                  />
                )}
              </div>
              <Section
                title={`Survival by ${stage}`}
                about={players.runs > 0 ? "With 95% intervals." : "No player has finished a run on this release."}
                actions={<SimulateRelease simulated={simulated} />}
              >
                <SurvivalChart
                  stage={stage}
                  series={[
                    { name: "Players", survival: players.survival },
                    { name: "Bot", survival: bot?.survival ?? [] },
                  ]}
                />
              </Section>
            </div>
            <Section
              title="Products"
              about="The share of runs that were offered each, the share of those that took it, and the share of these that were won."
              flush
            >
              <DataTable
                label="Products"
                rows={ids}
                first={25}
                keyOf={(id) => id}
                columns={[
                  { title: "Product", cell: (id) => <RowName id={id} /> },
                  { title: "Players’ runs", figure: true, cell: (id) => whole(picks(id)), order: picks },
                  ...own.flatMap((column, index) => [column, !!bot && (beside[index] as Column<string>)]),
                ]}
              />
            </Section>
          </>
        );
      }}
    </Loaded>
  );
}
