"use client";

import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { ArrowDown, GitCompareArrows, Pencil, Trash2, Undo2 } from "lucide-react";
import { type ReactNode, useRef, useState } from "react";
import { api } from "#api/client.ts";
import { Button, LinkButton } from "#ui/button.tsx";
import { Field, Input } from "#ui/field.tsx";
import { Empty } from "#ui/states.tsx";
import { useLaunches } from "../launches/launch-list.tsx";
import { FormDialog, firstClick, TaskButton } from "../parts/controls.tsx";
import { counted } from "../parts/format.ts";
import { Loaded } from "../parts/loaded.tsx";
import { Page, Section } from "../parts/page.tsx";
import type { DraftView } from "../workspace/draft-session.ts";
import { useWorkspace } from "../workspace/workspace.ts";
import { ChangeList } from "./change-list.tsx";
import { EffectSection } from "./effect-section.tsx";
import { MoveSection } from "./move-section.tsx";
import { PublishSection } from "./publish-section.tsx";
import { CommentButton, CommentsOn, ReviewSection, useReview } from "./review-section.tsx";

function NothingYet({ title }: { readonly title: string }): ReactNode {
  const { href } = useWorkspace();
  return (
    <Empty
      title={title}
      icon={<GitCompareArrows />}
      action={<LinkButton href={href("balance")}>Open Balance</LinkButton>}
    >
      Change a number or write a product, and it is listed here for review.
    </Empty>
  );
}

export function ChangesPage(): ReactNode {
  const { draft, session } = useWorkspace();
  const [renaming, setRenaming] = useState(false);
  if (!draft) {
    return (
      <Page title="Changes" edits>
        <NothingYet title="No draft is open" />
      </Page>
    );
  }
  const rename = async (value: (name: string) => string): Promise<void> =>
    session.refresh((await api.console.drafts.rename.mutate({ draft: draft.id, name: value("name") })).id);
  const discard = async (): Promise<void> => {
    await session.saved();
    await session.refresh((await api.console.drafts.discard.mutate({ draft: draft.id, discarded: true })).id);
  };
  const actions = (
    <>
      <Button onClick={() => setRenaming(true)}>
        <Pencil /> Rename
      </Button>
      <TaskButton work={discard}>
        <Trash2 /> Discard
      </TaskButton>
    </>
  );
  return (
    <Page title={draft.name} parent={{ page: "", title: "Drafts" }} actions={actions} edits>
      <Review key={draft.id} draft={draft} />
      {renaming && (
        <FormDialog title="Rename the draft" action="Rename" onSubmit={rename} onClose={() => setRenaming(false)}>
          <Field label="Name">
            <Input name="name" required maxLength={100} defaultValue={draft.name} />
          </Field>
        </FormDialog>
      )}
    </Page>
  );
}

function Review({ draft }: { readonly draft: DraftView }): ReactNode {
  const { set, base, live } = useWorkspace();
  const [page, setPage] = useState(0);
  const review = useQuery({
    queryKey: ["console-review", draft.id, draft.revision, live.number, page],
    queryFn: () => api.console.drafts.review.query({ draft: draft.id, page }),
    placeholderData: keepPreviousData,
  });
  const reviewing = useRef<HTMLDivElement>(null);
  const comments = useReview(draft.id).data;
  const last = useLaunches().data?.find((launch) => launch.draft === draft.id && launch.state === "stopped");
  return (
    <Loaded query={review}>
      {(data) => (
        <div className="grid grid-cols-1 items-start gap-5 wide:grid-cols-[minmax(0,1fr)_20rem]">
          <div className="grid grid-cols-1 gap-5">
            {last && (
              <p role="status" className="wrap-anywhere rounded-panel border border-bad/40 bg-raised px-4 py-2.5">
                Its {last.stagedAt === null ? "schedule" : "rollout"} has stopped. {last.reason}
              </p>
            )}
            {draft.behind && <MoveSection draft={draft} />}
            <Section
              title="Changes"
              about={`${counted(data.total, "field")}, against ${draft.behind ? "the release that it began on" : "live"}.`}
              actions={
                data.total > 0 && (
                  <Button size="sm" onClick={() => reviewing.current?.scrollIntoView()}>
                    <ArrowDown /> {comments?.requested ? "A review is requested" : "Go to the review"}
                  </Button>
                )
              }
              flush
            >
              {data.total === 0 && <NothingYet title="This draft changes nothing yet" />}
              <ChangeList
                label="Changes"
                changes={data.changes}
                total={data.total}
                page={page}
                onPage={setPage}
                below={({ path }) => <CommentsOn review={comments} path={path} />}
                aside={({ path, title }) => (
                  <span className="ml-auto flex items-center gap-1">
                    <span className="mr-2 w-16 truncate text-right text-muted text-xs max-sm:hidden">
                      {draft.editors[path]}
                    </span>
                    <CommentButton draft={draft.id} path={path} title={title} />
                    <Button
                      variant="ghost"
                      size="sm"
                      title="Revert"
                      aria-label={`Revert ${title}`}
                      onClick={firstClick(() => set({ [path]: base[path] ?? null }))}
                    >
                      <Undo2 />
                    </Button>
                  </span>
                )}
              />
            </Section>
            {(data.total > 0 || !!comments?.entries.length) && (
              <div ref={reviewing} className="scroll-mt-4">
                <ReviewSection draft={draft.id} revision={data.revision} state="open" />
              </div>
            )}
          </div>
          {data.total > 0 && (
            <div className="grid grid-cols-1 gap-5">
              <PublishSection key={last?.id} draft={draft} revision={data.revision} fields={data.total} last={last} />
              <EffectSection draft={draft.id} />
            </div>
          )}
        </div>
      )}
    </Loaded>
  );
}
