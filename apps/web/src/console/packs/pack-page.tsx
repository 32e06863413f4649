"use client";

import { modeCard } from "@boxman/engine";
import { DEFAULT_PROFILE, fieldPath, previewBot } from "@boxman/server/editing";
import { useQuery, useQueryClient } from "@tanstack/react-query";
import { Check, CircleCheck, Play, Plus, X } from "lucide-react";
import { useParams } from "next/navigation";
import { type ReactNode, useState } from "react";
import { api } from "#api/client.ts";
import { useTRPC } from "#api/trpc.tsx";
import { ModeFace } from "#cards/mode-face.tsx";
import { Readme } from "#gallery/readme.tsx";
import { YankDialog } from "#gallery/yank-dialog.tsx";
import { Badge } from "#ui/badge.tsx";
import { Button, LinkButton } from "#ui/button.tsx";
import { Field, Textarea } from "#ui/field.tsx";
import { Scroller } from "#ui/scroller.tsx";
import { toast } from "#ui/toast.tsx";
import { useParam } from "#ui/use-param.ts";
import { Face } from "../catalog/face.tsx";
import { PackFiles } from "../drafts/change-list.tsx";
import { Code } from "../parts/code.tsx";
import { FormDialog, Picker, TaskButton } from "../parts/controls.tsx";
import { counted } from "../parts/format.ts";
import { JobBar, useJobs } from "../parts/jobs.tsx";
import { Loaded } from "../parts/loaded.tsx";
import { Page, Section } from "../parts/page.tsx";
import { useBotChoice } from "../parts/scope.tsx";
import { When } from "../parts/when.tsx";
import { SIMULATION_SIZES, useRunCount } from "../preview/run-count.tsx";
import { describeBot, describeSimulation, SimulationView } from "../preview/simulation-view.tsx";
import type { Row } from "../workspace/values.ts";
import { type Api, gameOf, useMayPublish, useWorkspace } from "../workspace/workspace.ts";

interface DossierProps {
  readonly dossier: Api["packs"]["dossier"];
}

const TONES = { pending: "warn", approved: "good", rejected: "bad" } as const;

export function PackPage(): ReactNode {
  const params = useParams<{ name: string; version: string }>();
  const [name, version] = [params.name, decodeURIComponent(params.version)];
  const query = useQuery(useTRPC().console.packs.dossier.queryOptions({ name, version }));
  return (
    <Page
      title={`${name} ${version}`}
      parent={{ page: "packs", title: "Packs" }}
      edits
      actions={query.data && <Decision dossier={query.data} />}
    >
      <Loaded query={query}>
        {(dossier) => (
          <>
            <Summary dossier={dossier} />
            <Effect dossier={dossier} />
            <Source dossier={dossier} />
          </>
        )}
      </Loaded>
    </Page>
  );
}

function Decision({ dossier: { name, version, hash, review, yanked } }: DossierProps): ReactNode {
  const { fields, set, session } = useWorkspace();
  const trpc = useTRPC();
  const queries = useQueryClient();
  const mayDecide = useMayPublish();
  const [rejecting, setRejecting] = useState(false);
  const [yanking, setYanking] = useState(false);
  const decide = async (verdict: "approved" | "rejected", note = ""): Promise<void> => {
    await api.console.packs.decide.mutate({ name, version, review: verdict, note });
    await queries.invalidateQueries(trpc.console.packs.pathFilter());
  };
  const add = async (): Promise<void> => {
    const packs = await api.console.packs.toAdd.query({ name, version, draft: await session.saved() });
    set(Object.fromEntries(packs.map((pack) => [fieldPath.pack(pack.name), pack.hash])));
    const needed = packs.slice(0, -1).map((pack) => `${pack.name} ${pack.version}`);
    if (needed.length > 0) toast(`Added with what it needs: ${needed.join(", ")}.`, "good");
  };
  const included = fields[fieldPath.pack(name)] === hash;
  return (
    <>
      {mayDecide && !yanked && <Button onClick={() => setYanking(true)}>Yank</Button>}
      {yanking && <YankDialog name={name} version={version} onClose={() => setYanking(false)} />}
      {mayDecide && review !== "rejected" && (
        <Button onClick={() => setRejecting(true)}>
          <X /> Reject
        </Button>
      )}
      {review === "approved" ? (
        <TaskButton variant="primary" disabled={included || yanked} work={add}>
          {included ? <Check /> : <Plus />} {included ? "Included" : "Add to the draft"}
        </TaskButton>
      ) : (
        mayDecide && (
          <TaskButton variant="primary" work={() => decide("approved")}>
            <Check /> Approve
          </TaskButton>
        )
      )}
      {rejecting && (
        <FormDialog
          title={`Reject ${name} ${version}`}
          description="It leaves the gallery, and cannot be added to a release, until it is approved. A release that has it keeps it."
          action="Reject"
          danger
          onSubmit={(value) => decide("rejected", value("note"))}
          onClose={() => setRejecting(false)}
        >
          <Field label="Why">
            <Textarea name="note" required rows={3} maxLength={2000} />
          </Field>
        </FormDialog>
      )}
    </>
  );
}

function Summary({ dossier }: DossierProps): ReactNode {
  const {
    name,
    version,
    description,
    author,
    at,
    review,
    note,
    yanked,
    products,
    rules,
    modes = [],
    manifest,
    report,
  } = dossier;
  const ranges = (packs: object): string =>
    Object.entries(packs)
      .map((entry) => entry.join(" "))
      .join(", ") || "nothing";
  return (
    <>
      <div className="flex flex-wrap items-center gap-x-3 gap-y-1.5">
        <Badge tone={TONES[review]}>{review === "pending" ? "waiting" : review}</Badge>
        {yanked && <Badge tone="bad">yanked</Badge>}
        <p className="min-w-48 flex-1">
          {description} <span className="text-muted">By {author}, </span>
          <When at={at} />
        </p>
        <LinkButton size="sm" prefetch={false} href={`/packs/${name}?version=${encodeURIComponent(version)}`}>
          Try it in the gallery
        </LinkButton>
        {note && <p className="w-full whitespace-pre-wrap border-l-2 pl-3 text-muted">{note}</p>}
      </div>
      <Scroller role="group" aria-label="Faces" className="flex gap-3 overflow-x-auto p-1">
        {([...products, ...rules] as Row[]).map((row) => (
          <Face key={row.id} row={row} fields={{}} profile={DEFAULT_PROFILE} />
        ))}
        {modes.map((mode) => (
          <ModeFace key={mode.id} mode={modeCard(mode)} className="w-80 shrink-0 self-start" />
        ))}
      </Scroller>
      <Section title="Validation report" about="From the server’s own check, when it was uploaded.">
        <ul className="grid gap-1.5 [&_svg]:mt-0.5 [&_svg]:size-4 [&_svg]:shrink-0 [&>li]:flex [&>li]:gap-2">
          {report.problems.map(({ code, file, line, message }) => (
            <li key={`${file}:${line}:${code}`}>
              <X className="text-bad" /> {file}:{line} {code}: {message}
            </li>
          ))}
          {report.problems.length === 0 && (
            <li>
              <CircleCheck className="text-good" /> {counted(products.length, "product")} and{" "}
              {counted(rules.length, "rule")} passed the row, type and seam checks.
            </li>
          )}
          <li>
            <CircleCheck className={report.scenarios > 0 ? "text-good" : "text-muted"} />{" "}
            {counted(report.scenarios, "scenario")} passed.
          </li>
          <li className="pl-6 text-muted">
            It needs {ranges(manifest.dependencies)}, and conflicts with {ranges(manifest.conflicts)}. Licence:{" "}
            {manifest.license ?? "none given"}.
          </li>
        </ul>
      </Section>
    </>
  );
}

function Source({ dossier: { name, version, source, since } }: DossierProps): ReactNode {
  const files = Object.keys(source);
  const readme = source["README.md"];
  const [file, setFile] = useParam("file", files.find((path) => /^(chips|products)\/|\.ts$/.test(path)) ?? files[0]);
  return (
    <>
      {readme && (
        <Section title="README">
          <Readme pack={{ name, version, readme, paths: files }} />
        </Section>
      )}
      {since && (
        <Section title={`Changed since ${since.version}`} about="The last version that was approved." flush>
          <div className="-mt-px">
            <PackFiles files={since.files} />
          </div>
        </Section>
      )}
      <Section
        title="Source"
        about={counted(files.length, "file")}
        actions={<Picker label="File" options={files} value={file} onChange={setFile} />}
        flush
      >
        <Code label={file} text={files.includes(file) ? (source[file] ?? "") : ""} />
      </Section>
    </>
  );
}

function Effect({ dossier: { name, hash, game } }: DossierProps): ReactNode {
  const info = gameOf(useWorkspace(), game);
  const [bot, botPicker] = useBotChoice(info, previewBot(info.bots));
  const [runs, runsPicker] = useRunCount(SIMULATION_SIZES, 2000);
  const jobs = useJobs("simulations", hash);
  const measure = async (): Promise<void> =>
    jobs.show(await api.console.lab.measurePack.mutate({ pack: hash, profile: DEFAULT_PROFILE, runs, bot }));
  return (
    <>
      <div className="flex flex-wrap items-center gap-2">
        <h2 className="font-semibold">Measured effect</h2>
        <p className="min-w-48 flex-1 text-muted text-xs">Live with this pack against live, on the same seeds.</p>
        {botPicker}
        {runsPicker}
        <TaskButton work={measure}>
          <Play /> Measure
        </TaskButton>
      </div>
      <JobBar jobs={jobs} describe={describeSimulation} />
      {jobs.job && jobs.report && (
        <p className="text-muted">{describeBot(info, { ...jobs.job.input, runs: jobs.report.runs })}.</p>
      )}
      {jobs.job && jobs.report && (
        <SimulationView
          job={jobs.job.id}
          simulation={jobs.report}
          stage={info.stage}
          name="With it"
          isNew={(id) => id.startsWith(`${name}/`)}
        />
      )}
    </>
  );
}
