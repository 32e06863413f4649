"use client";

import type { NumberKnob } from "@boxman/engine";
import { importedFields, knobText, valueIn } from "@boxman/server/editing";
import { Play, Plus, X } from "lucide-react";
import { type ReactNode, useMemo, useState } from "react";
import { api } from "#api/client.ts";
import { Badge } from "#ui/badge.tsx";
import { Button } from "#ui/button.tsx";
import { Field, Input } from "#ui/field.tsx";
import { Problem } from "#ui/states.tsx";
import { toast } from "#ui/toast.tsx";
import { useParam } from "#ui/use-param.ts";
import { useTask } from "#ui/use-task.ts";
import { type KeyRow, keyRows } from "../balance/cells.ts";
import { ValueChanges } from "../balance/value-changes.tsx";
import { IntervalBars, Stat } from "../charts/intervals.tsx";
import { SearchBox } from "../parts/controls.tsx";
import { DataTable } from "../parts/data-table.tsx";
import { matcher, percent } from "../parts/format.ts";
import { JobBar, useJobs } from "../parts/jobs.tsx";
import { Page, Section } from "../parts/page.tsx";
import { useScopeChoice } from "../parts/scope.tsx";
import { useRunCount } from "../preview/run-count.tsx";
import { useWorkspace } from "../workspace/workspace.ts";

type NumberRow = KeyRow & { readonly knob: NumberKnob };

const MOST_KNOBS = 8;
const MATCHES_SHOWN = 6;

function KnobName({ owner, label }: KeyRow): ReactNode {
  return (
    <span className="min-w-40 flex-1 text-left">
      <span className="mr-2 text-muted">{owner}</span> {label}
    </span>
  );
}

function TunerKnobs({ game, profile }: { readonly game: string; readonly profile: string }): ReactNode {
  const { catalog, fields } = useWorkspace();
  const [chosen, setChosen] = useParam("knobs");
  const [search, setSearch] = useState("");
  const rows = useMemo(
    () => keyRows(catalog).filter((row): row is NumberRow => row.game === game && "min" in row.knob),
    [catalog, game],
  );
  const keys = chosen.split(",").filter((key) => rows.some((row) => row.key === key));
  const matches = matcher(search);
  const found =
    search && keys.length < MOST_KNOBS
      ? rows.filter(({ key, words }) => !keys.includes(key) && matches(words)).slice(0, MATCHES_SHOWN)
      : [];
  const add = (key: string): void => {
    setChosen([...keys, key].join());
    setSearch("");
  };
  return (
    <fieldset className="grid min-w-0 grid-cols-1 gap-1.5">
      <legend className="mb-1.5 font-medium">Knobs that it may move</legend>
      {rows
        .filter(({ key }) => keys.includes(key))
        .map((row) => (
          <div key={row.key} className="flex flex-wrap items-center gap-2 rounded-control border py-1 pr-1 pl-3">
            <input type="hidden" name="key" value={row.key} />
            <KnobName {...row} />
            <span className="text-muted">now {knobText(row.knob, valueIn(fields, profile, row.key, row.knob))}</span>
            {(["min", "max"] as const).map((end) => (
              <Input
                key={end}
                name={`${end} ${row.key}`}
                aria-label={`${end === "min" ? "Least" : "Most"} ${row.key}`}
                placeholder={end === "min" ? "Least" : "Most"}
                type="number"
                step={row.knob.unit === "times" ? 0.01 : 1}
                min={row.knob.min}
                max={row.knob.max}
                className="w-20"
              />
            ))}
            <Button
              variant="ghost"
              size="icon"
              aria-label={`Remove ${row.key}`}
              onClick={() => setChosen(keys.filter((key) => key !== row.key).join())}
            >
              <X />
            </Button>
          </div>
        ))}
      <SearchBox label="Add a knob" value={search} onChange={setSearch} />
      {found.map((row) => (
        <button
          key={row.key}
          type="button"
          className="flex min-h-8 items-center gap-2 rounded-control px-2.5 hover:bg-hover"
          onClick={() => add(row.key)}
        >
          <Plus className="size-3.5 shrink-0 text-muted" />
          <KnobName {...row} />
          <span className="font-mono text-muted text-xs max-sm:hidden">{row.key}</span>
        </button>
      ))}
      <p className="text-muted text-xs">Without a range, a knob may go from a quarter of its value to four times it.</p>
    </fieldset>
  );
}

export function TunerPage(): ReactNode {
  const workspace = useWorkspace();
  const { draft, session, profiles, fields, catalog } = workspace;
  const { game, profile, pickers } = useScopeChoice();
  const [runs, runsPicker] = useRunCount([200, 1000, 4000], 1000, "runs an attempt");
  const jobs = useJobs("tunings", draft?.id ?? "live");
  const task = useTask();

  const start = async (form: HTMLFormElement): Promise<void> => {
    const data = new FormData(form);
    const numberIn = (name: string): number | undefined => (data.get(name) ? Number(data.get(name)) : undefined);
    const knobs = data
      .getAll("key")
      .map((key) => ({ key: String(key), min: numberIn(`min ${key}`), max: numberIn(`max ${key}`) }));
    if (knobs.length === 0) throw new Error("Add at least one knob that it may move.");
    const winRate = Number(data.get("target")) / 100;
    jobs.show(
      await api.console.lab.tune.mutate({ draft: await session.saved(), game: game.id, profile, runs, winRate, knobs }),
    );
  };

  const { report, job } = jobs;
  const proposal =
    report && job && profiles.includes(job.input.profile)
      ? importedFields(fields, catalog.keys, [{ profile: job.input.profile, values: report.changes }])
      : {};
  const taken = Object.keys(proposal).length === 0;
  const take = (): void => {
    workspace.set(proposal);
    toast("The proposal is in the draft.", "good");
  };
  const describe = (changes: object): string =>
    Object.entries(changes)
      .map(
        ([key, value]) => `${key} ${knobText(catalog.keys.get(key)?.knob ?? { unit: "flag", default: false }, value)}`,
      )
      .join(", ") || "As it is";

  return (
    <Page title="Tuner" edits toolbar={[...pickers, runsPicker]}>
      <Section title="Target" about="It finds numbers that give the win rate, then confirms them on fresh seeds.">
        <form
          className="grid grid-cols-1 items-start gap-4 wide:grid-cols-[10rem_minmax(0,1fr)]"
          onSubmit={task.handler((event) => start(event.currentTarget))}
        >
          <Field label="Win rate, in percent">
            <Input name="target" type="number" required min={1} max={99} step="any" defaultValue={35} />
          </Field>
          <TunerKnobs game={game.id} profile={profile} />
          <Button type="submit" variant="primary" aria-disabled={task.busy}>
            <Play /> Tune
          </Button>
          <Problem>{task.error}</Problem>
        </form>
      </Section>
      <JobBar jobs={jobs} describe={(input) => `${input.game}, ${input.profile}, ${percent(input.winRate)}`} />
      {report?.confirmed && (
        <div className="grid grid-cols-1 items-start gap-5 wide:grid-cols-[14rem_minmax(0,1fr)]">
          <Stat label="Win rate on fresh seeds" estimate={report.confirmed} format={percent} />
          <Section
            title="Proposal"
            about={
              <Badge tone={report.hit ? "good" : "warn"}>
                {report.hit ? "Hits" : "Misses"} the target of {percent(report.target)}
              </Badge>
            }
            actions={
              <Button variant="primary" disabled={taken} onClick={take}>
                Take into the draft
              </Button>
            }
          >
            {taken ? (
              <p className="text-muted">These are the numbers now: {describe(report.changes)}.</p>
            ) : (
              <ValueChanges changes={proposal} />
            )}
            {report.advice && <p className="mt-3 text-muted">{report.advice}</p>}
          </Section>
        </div>
      )}
      {report && report.trials.length > 0 && (
        <Section title="Attempts" about="All on the same seeds." flush>
          <DataTable
            label="Attempts"
            rows={report.trials}
            keyOf={({ changes }) => describe(changes)}
            columns={[
              { title: "Numbers", className: "font-mono text-xs", cell: ({ changes }) => describe(changes) },
              { title: "Win rate", figure: true, cell: ({ wins }) => percent(wins.value) },
              {
                title: "Distance from the target",
                className: "w-1/3 text-center!",
                cell: ({ wins: { value, low, high } }) => (
                  <IntervalBars
                    estimates={[{ value: value - report.target, low: low - report.target, high: high - report.target }]}
                    reach={0.4}
                  />
                ),
              },
            ]}
          />
        </Section>
      )}
    </Page>
  );
}
