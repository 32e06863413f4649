import { useQuery } from "@tanstack/react-query";
import { FlaskConical } from "lucide-react";
import type { ReactNode } from "react";
import { api } from "#api/client.ts";
import { useTRPC } from "#api/trpc.tsx";
import { Badge } from "#ui/badge.tsx";
import { useParam } from "#ui/use-param.ts";
import { IntervalBars } from "../charts/intervals.tsx";
import { Picker, TaskButton } from "../parts/controls.tsx";
import { DataTable } from "../parts/data-table.tsx";
import { counted, percent, points, whole } from "../parts/format.ts";
import { Loaded } from "../parts/loaded.tsx";
import { Section } from "../parts/page.tsx";
import { scopeName } from "../parts/scope.tsx";
import { type Api, useWorkspace } from "../workspace/workspace.ts";
import { type Launch, WATCHING } from "./launch-list.tsx";

type Step = Api["launches"]["report"][number];
type Figure = Step["faults"];

interface Scope {
  readonly game: string;
  readonly profile: string;
}

interface Line {
  readonly title: string;
  readonly scope?: Scope;
  readonly figure: Figure;
  /** Is set on the figure that a simulation predicts. */
  readonly predicted?: true;
}

const NOBODY = { players: 0, hits: 0 };
const NO_FIGURE: Figure = { live: NOBODY, staged: NOBODY, difference: null, clear: false };
/** The bars' scale runs this far on either side of no difference. */
const REACH = 0.3;

function linesOf({ scopes, returns, faults }: Step, simulated: readonly Scope[]): Line[] {
  const unplayed = simulated
    .filter(({ game, profile }) => !scopes.some((scope) => scope.game === game && scope.profile === profile))
    .map((scope) => ({ ...scope, wins: NO_FIGURE, abandonment: NO_FIGURE }));
  const ofRuns = [...scopes, ...unplayed].flatMap(({ game, profile, wins, abandonment }): Line[] => [
    { title: "Win rate", scope: { game, profile }, figure: wins, predicted: true },
    { title: "Abandonment", scope: { game, profile }, figure: abandonment },
  ]);
  return [...ofRuns, { title: "Return", figure: returns }, { title: "Faults", figure: faults }];
}

function Group({ players, hits }: Figure["live"]): ReactNode {
  if (players === 0) return <span className="text-muted">–</span>;
  return (
    <>
      {percent(hits / players)}
      <span className="block text-muted text-xs">of {whole(players)}</span>
    </>
  );
}

function Difference({ difference, clear }: Figure): ReactNode {
  if (!difference) return <span className="text-muted">–</span>;
  return (
    <>
      {clear && (
        <span className="max-sm:block sm:mr-2">
          <Badge tone="warn">Clear</Badge>
        </span>
      )}
      <span className={clear ? "font-semibold" : "text-muted"}>{points(difference.value)}</span>
      <span className="block text-muted text-xs">
        {points(difference.low).replace(" pts", "")} to {points(difference.high).replace(" pts", "")}
      </span>
    </>
  );
}

function useEffects({ draft }: Launch): {
  readonly data: Api["lab"]["effects"] | undefined;
  refetch(): Promise<unknown>;
} {
  return useQuery(useTRPC().console.lab.effects.queryOptions({ draft }, WATCHING));
}

function Prediction({ launch, game, profile }: Scope & { readonly launch: Launch }): ReactNode {
  const effects = useEffects(launch);
  // A simulation of any other release, such as the one before a hotfix, is no prediction for this one.
  const effect = effects.data?.find(
    ({ input }) => input.game === game && input.profile === profile && input.release === launch.release,
  );
  if (effect?.state === "queued" || effect?.state === "running") return <span className="text-muted">Simulating…</span>;
  if (!effect?.difference) {
    const predict = (): Promise<unknown> =>
      api.console.launches.predict.mutate({ launch: launch.id, game, profile }).then(() => effects.refetch());
    return (
      <TaskButton size="sm" title={effect?.error ?? undefined} work={predict}>
        <FlaskConical /> {effect?.error ? "Failed. Try again" : "Simulate"}
      </TaskButton>
    );
  }
  const { value, low, high } = effect.difference.winRate;
  const against = effect.input.against?.profile;
  return (
    <>
      {points(value)}
      <span className="block text-muted text-xs">
        {points(low).replace(" pts", "")} to {points(high).replace(" pts", "")}
      </span>
      {effect.winRates && (
        <span className="block text-muted text-xs">
          {percent(effect.winRates.before)} {against === profile ? "live" : `on ${against}`},{" "}
          {percent(effect.winRates.after)} staged
        </span>
      )}
    </>
  );
}

function Split({ share, split: { players, hits, off } }: Step): ReactNode {
  if (players === 0) return <p className="text-muted">No new player has opened a table at this share yet.</p>;
  const counts = `${whole(hits)} of ${counted(players, "new player")} (${percent(hits / players)}) had the staged release, where ${share}% are meant to.`;
  return off ? (
    <p role="alert" className="text-bad">
      The split is off: {counts} Something draws one group to the tables or keeps it away, so do not trust this
      comparison.
    </p>
  ) : (
    <p className="text-muted">{counts}</p>
  );
}

/** Compares the players who have a staged release with those who have the live one. */
export function GroupComparison({ launch }: { readonly launch: Launch }): ReactNode {
  const workspace = useWorkspace();
  const report = useQuery(useTRPC().console.launches.report.queryOptions({ launch: launch.id }, WATCHING));
  const simulated = useEffects(launch).data?.flatMap(({ input }) => (input.release === launch.release ? input : []));
  const [share, setShare] = useParam("share", String(launch.share));
  const steps = report.data?.map((step) => [String(step.share), `While at ${step.share}%`] as const) ?? [];
  const nameOf = (scope?: Scope): string => (scope ? scopeName(workspace, scope) : "Any table");
  return (
    <Section
      title="The two groups"
      about="Each player counts once. The intervals hold together at 95%, however often you look."
      actions={steps.length > 1 && <Picker label="Step" options={steps} value={share} onChange={setShare} />}
      flush
    >
      <Loaded query={report}>
        {(all) => {
          const step = all.find((each) => String(each.share) === share) ?? all.at(-1);
          return (
            step && (
              <>
                <div className="border-b px-4 py-2.5">
                  <Split {...step} />
                </div>
                <DataTable
                  label="The two groups"
                  rows={linesOf(step, simulated ?? [])}
                  keyOf={({ title, scope }) => title + nameOf(scope)}
                  columns={[
                    {
                      title: "Figure",
                      cell: ({ title, scope }) => (
                        <>
                          <span className="font-medium">{title}</span>
                          <span className="block text-muted text-xs">{nameOf(scope)}</span>
                        </>
                      ),
                    },
                    { title: "Live", figure: true, cell: ({ figure }) => <Group {...figure.live} /> },
                    { title: "Staged", figure: true, cell: ({ figure }) => <Group {...figure.staged} /> },
                    { title: "Difference", figure: true, cell: ({ figure }) => <Difference {...figure} /> },
                    {
                      title: "Interval",
                      untitled: true,
                      className: "w-1/4 max-sm:hidden",
                      cell: ({ figure }) => <IntervalBars estimates={[figure.difference]} reach={REACH} />,
                    },
                    {
                      title: "Simulated",
                      figure: true,
                      cell: ({ scope, predicted }) => predicted && scope && <Prediction launch={launch} {...scope} />,
                    },
                  ]}
                />
              </>
            )
          );
        }}
      </Loaded>
    </Section>
  );
}
