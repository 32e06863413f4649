"use client";

import type { Mode } from "@boxman/engine";
import { keepPreviousData, useQuery } from "@tanstack/react-query";
import Link from "next/link";
import { useRouter, useSearchParams } from "next/navigation";
import type { ReactNode } from "react";
import { api, refusalOf } from "#api/client.ts";
import { useTRPC } from "#api/trpc.tsx";
import { CardFace } from "#cards/card-face.tsx";
import { ModeFace } from "#cards/mode-face.tsx";
import { PageHeading } from "#front/page-heading.tsx";
import { ReportButton } from "#moderation/report-button.tsx";
import { namesToReport } from "#moderation/subjects.ts";
import { RuleFace } from "#table/build/rule-face.tsx";
import { hostTable } from "#table/room/open-table.ts";
import { Badge } from "#ui/badge.tsx";
import { Button, LinkButton } from "#ui/button.tsx";
import { Empty, Failed, Loading, Problem } from "#ui/states.tsx";
import { Tabs } from "#ui/tabs.tsx";
import { setParams } from "#ui/use-param.ts";
import { useTask } from "#ui/use-task.ts";
import type { PackDetail } from "./addresses.ts";
import { Credits } from "./credits.tsx";
import { Readme } from "./readme.tsx";
import { SourceBrowser } from "./source-browser.tsx";
import { Rejection, StatusBadges } from "./status-badges.tsx";
import { VersionList } from "./version-list.tsx";

interface Props {
  readonly pack: PackDetail;
}

type Task = ReturnType<typeof useTask>;

/** Returns a function that makes the handler of a button which opens a trial in some mode. */
function useTrial({ name, version }: PackDetail): { task: Task; open(mode: Mode): ReturnType<Task["handler"]> } {
  const task = useTask();
  const router = useRouter();
  const go = async (mode: Mode): Promise<void> =>
    router.push(await hostTable(api.registry.trial.mutate, { name, version, mode }));
  return { task, open: (mode) => task.handler(() => go(mode)) };
}

function Modes({ pack }: Props): ReactNode {
  const { task, open } = useTrial(pack);
  return (
    <div className="grid grid-cols-1 gap-3 md:grid-cols-2">
      {pack.modes.map((mode) => (
        <ModeFace key={mode.id} mode={mode}>
          {!pack.withdrawn && (
            <Button aria-label={`Try ${mode.name}`} disabled={task.busy} onClick={open(mode.id)}>
              Try
            </Button>
          )}
        </ModeFace>
      ))}
      <Problem>{task.error}</Problem>
    </div>
  );
}

function TryIt({ pack }: Props): ReactNode {
  const { cards, rules, modes } = pack;
  const { task, open } = useTrial(pack);
  // Rules and modes belong to runs, so free play would show nothing of a pack that has only those.
  const onlyRules = cards.length === 0 && rules.length > 0;
  const firstMode = cards.length === 0 ? modes[0]?.id : undefined;
  return (
    <div className="grid gap-2">
      <div className="flex gap-2">
        <Button variant="primary" disabled={task.busy} onClick={open(firstMode ?? (onlyRules ? "run" : "free"))}>
          Try it
        </Button>
        {!onlyRules && !firstMode && (
          <Button disabled={task.busy} onClick={open("run")}>
            Try a run
          </Button>
        )}
      </div>
      <Problem>{task.error}</Problem>
    </div>
  );
}

function Faces({ pack }: Props): ReactNode {
  const { cards, rules, modes } = pack;
  if (cards.length + rules.length + modes.length === 0)
    return <Empty title="This pack has no products or rules of its own" />;
  return (
    <div className="grid grid-cols-1 gap-4">
      {modes.length > 0 && <Modes pack={pack} />}
      <ul className="grid grid-cols-[repeat(auto-fill,minmax(9.5rem,1fr))] gap-3 p-1 empty:hidden md:grid-cols-[repeat(auto-fill,minmax(11.5rem,1fr))]">
        {cards.map((card) => (
          <li key={card.id} className="grid">
            <CardFace card={card} className="w-full" />
          </li>
        ))}
      </ul>
      <div className="grid grid-cols-[repeat(auto-fill,minmax(16rem,1fr))] gap-3 empty:hidden">
        {rules.map((rule) => (
          <RuleFace key={rule.id} rule={rule} heading="Rule" />
        ))}
      </div>
    </div>
  );
}

function Relations({ label, packs }: { readonly label: string; readonly packs: Record<string, string> }): ReactNode {
  return Object.entries(packs).map(([name, range]) => (
    <Badge key={name} tone="info" className="h-auto! min-h-5 max-w-full flex-wrap whitespace-normal!">
      {label}
      <Link href={`/packs/${name}`} prefetch={false} className="underline">
        {name}
      </Link>
      {range}
    </Badge>
  ));
}

export function PackPage({ name }: { readonly name: string }): ReactNode {
  const address = useSearchParams();
  const version = address.get("version") ?? undefined;
  const {
    data: pack,
    error,
    refetch,
  } = useQuery(useTRPC().registry.pack.queryOptions({ name, version }, { placeholderData: keepPreviousData }));
  if (["NO_SUCH_PACK", "INVALID_REQUEST"].includes(refusalOf(error) ?? "")) {
    const gallery = <LinkButton href="/packs">See every pack</LinkButton>;
    return <Empty title="This server has no such pack or version" action={gallery} />;
  }
  if (error) return <Failed error={error} onRetry={refetch} />;
  if (!pack) return <Loading />;
  const { manifest, readme } = pack;
  const tabs = [
    { value: "cards", label: "Cards", content: <Faces pack={pack} /> },
    ...(readme ? [{ value: "readme", label: "README", content: <Readme pack={pack} /> }] : []),
    { value: "source", label: "Source", content: <SourceBrowser pack={pack} /> },
    { value: "versions", label: "Versions", content: <VersionList pack={pack} /> },
  ];
  return (
    <div className="wrap-anywhere grid grid-cols-1 gap-4">
      <PageHeading title={pack.name} lead={pack.description}>
        {!pack.withdrawn && <TryIt pack={pack} />}
      </PageHeading>
      <div className="flex flex-wrap items-center gap-1.5 text-sm">
        <span className="mr-1.5">
          {pack.version} · by {pack.owner}
        </span>
        <Badge>{pack.game}</Badge>
        {manifest.license && (
          <Badge className="h-auto! min-h-5 max-w-full whitespace-normal!">{manifest.license}</Badge>
        )}
        <StatusBadges {...pack} />
        <Credits manifest={manifest} />
        <Relations label="Needs" packs={manifest.dependencies} />
        <Relations label="Not with" packs={manifest.conflicts} />
        <span className="ml-auto">
          <ReportButton subjects={[{ kind: "pack", subject: pack.name }, ...namesToReport([pack.owner])]}>
            Report
          </ReportButton>
        </span>
      </div>
      {pack.versions
        .filter(({ version }, order) => order === 0 || version === pack.version)
        .map((each) => (
          <Rejection key={each.version} {...each} />
        ))}
      <Tabs
        label="About this pack"
        className="plate p-3"
        tabs={tabs}
        value={tabs.find(({ value }) => value === address.get("tab"))?.value ?? "cards"}
        onValueChange={(tab) => setParams({ tab })}
      />
    </div>
  );
}
