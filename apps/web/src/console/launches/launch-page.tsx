"use client";

import { keepPreviousData, useQuery, useQueryClient } from "@tanstack/react-query";
import { Check, OctagonX, TrendingUp } from "lucide-react";
import { useParams } from "next/navigation";
import { type ReactNode, useState } from "react";
import { api } from "#api/client.ts";
import { useTRPC } from "#api/trpc.tsx";
import { Button, LinkButton } from "#ui/button.tsx";
import { Field, Input } from "#ui/field.tsx";
import { ChangeList } from "../drafts/change-list.tsx";
import { ReviewSection } from "../drafts/review-section.tsx";
import { FormDialog } from "../parts/controls.tsx";
import { Loaded } from "../parts/loaded.tsx";
import { Page, Section } from "../parts/page.tsx";
import { consoleHref, useMayPublish, useWorkspace } from "../workspace/workspace.ts";
import { GroupComparison } from "./group-comparison.tsx";
import { describeLaunch, EVERYONE, type Launch, LaunchBadge, WATCHING } from "./launch-list.tsx";

export function LaunchPage(): ReactNode {
  const { id } = useParams<{ id: string }>();
  const query = useQuery(useTRPC().console.launches.get.queryOptions({ launch: id }, WATCHING));
  return (
    <Page
      title={query.data?.name ?? "Launch"}
      parent={{ page: "calendar", title: "Calendar" }}
      actions={query.data && <Actions {...query.data} />}
    >
      <Loaded query={query}>
        {(launch) => (
          <>
            <div className="wrap-anywhere grid gap-1.5">
              <p role="status" className="font-medium text-base">
                <span className="mr-2 align-middle">
                  <LaunchBadge {...launch} />
                </span>
                {describeLaunch(launch)}
              </p>
              {launch.obstacle && <p className="text-bad">As things stand, it will stop instead. {launch.obstacle}</p>}
              <p className="whitespace-pre-wrap text-muted">
                {launch.author ?? "Someone"}: {launch.note}
              </p>
              {launch.playerNote && <p className="whitespace-pre-wrap text-muted">For players: {launch.playerNote}</p>}
            </div>
            {launch.stagedAt !== null && <GroupComparison launch={launch} />}
            <Changes {...launch} />
            {(launch.state === "scheduled" || launch.state === "staged") && (
              <ReviewSection draft={launch.draft} revision={launch.revision} state={launch.state} />
            )}
          </>
        )}
      </Loaded>
    </Page>
  );
}

function Changes({ id, release }: Launch): ReactNode {
  const [page, setPage] = useState(0);
  const changes = useQuery({
    queryKey: ["console-launch-changes", id, release, page],
    queryFn: () => api.console.launches.changes.query({ launch: id, page }),
    placeholderData: keepPreviousData,
  });
  return (
    <Section title="Changes" flush>
      <Loaded query={changes}>{(list) => <ChangeList label="Changes" {...list} page={page} onPage={setPage} />}</Loaded>
    </Section>
  );
}

function Actions({ id: launch, state, share, draft, number }: Launch): ReactNode {
  const { href, live } = useWorkspace();
  const [trpc, queries, mayPublish] = [useTRPC(), useQueryClient(), useMayPublish()];
  const [open, setOpen] = useState<"raise" | "finish" | "stop">();
  if (state === "published") return <LinkButton href={href(`releases/${number}`)}>See release {number}</LinkButton>;
  if (state === "stopped") return <LinkButton href={consoleHref("changes", { draft })}>Open the draft</LinkButton>;
  if (!mayPublish) return null;
  const { launches } = api.console;
  const dialog = (send: (value: (name: string) => string) => Promise<unknown>) => ({
    onClose: () => setOpen(undefined),
    async onSubmit(value: (name: string) => string) {
      await send(value);
      await Promise.all(
        [trpc.console.launches, trpc.console.releases].map((of) => queries.invalidateQueries(of.pathFilter())),
      );
    },
  });
  const staged = state === "staged";
  return (
    <>
      <Button onClick={() => setOpen("stop")}>
        <OctagonX className="text-bad" /> Stop
      </Button>
      {staged && share < EVERYONE - 1 && (
        <Button onClick={() => setOpen("raise")}>
          <TrendingUp /> Raise
        </Button>
      )}
      {staged && (
        <Button variant="primary" onClick={() => setOpen("finish")}>
          <Check /> Finish
        </Button>
      )}
      {open === "raise" && (
        <FormDialog
          title="Raise the share"
          description="Those who have the staged release keep it. The comparison starts afresh, and the figures so far are kept."
          action="Raise it"
          {...dialog((value) => launches.raise.mutate({ launch, share: Number(value("share")) }))}
        >
          <Field label="Share of players, in percent">
            <Input
              name="share"
              type="number"
              required
              min={share + 1}
              max={EVERYONE - 1}
              defaultValue={Math.min(EVERYONE - 1, Math.max(25, share * 2))}
            />
          </Field>
        </FormDialog>
      )}
      {open === "finish" && (
        <FormDialog
          title="Finish the rollout"
          action="Publish to everyone"
          {...dialog(() => launches.finish.mutate({ launch }))}
        >
          <p>
            It becomes release {live.number + 1}, and every new table plays it. A schedule that clashes with it stops.
          </p>
        </FormDialog>
      )}
      {open === "stop" && (
        <FormDialog
          title={staged ? "Stop the rollout" : "Stop the schedule"}
          description={`${staged ? "Every new table plays the live release again, and open tables keep theirs. " : ""}The draft opens again, with its approval.`}
          action="Stop it"
          danger
          {...dialog((value) => launches.stop.mutate({ launch, reason: value("reason") }))}
        >
          <Field label="Reason">
            <Input name="reason" maxLength={200} placeholder="Optional" />
          </Field>
        </FormDialog>
      )}
    </>
  );
}
