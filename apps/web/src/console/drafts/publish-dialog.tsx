import { useQuery, useQueryClient } from "@tanstack/react-query";
import { useRouter } from "next/navigation";
import type { ReactNode } from "react";
import { api } from "#api/client.ts";
import { useTRPC } from "#api/trpc.tsx";
import { moment } from "#events/moments.ts";
import { NoteItems } from "#notes/note-items.tsx";
import { toast } from "#ui/toast.tsx";
import { audienceOf, EVERYONE, type Launch, useLaunches } from "../launches/launch-list.tsx";
import type { Plan } from "../launches/plan-fields.tsx";
import { FormDialog } from "../parts/controls.tsx";
import { counted } from "../parts/format.ts";
import { Loaded } from "../parts/loaded.tsx";
import { Section } from "../parts/page.tsx";
import { LEAVE_DRAFT } from "../workspace/use-session.ts";
import { consoleHref, useWorkspace } from "../workspace/workspace.ts";
import { EffectSection } from "./effect-section.tsx";
import { approvalText, useReview } from "./review-section.tsx";

interface PublishDialogProps {
  readonly draft: string;
  /** The revision that was on the screen when the dialog opened. The server publishes no other. */
  readonly revision: number;
  readonly fields: number;
  readonly plan: Plan;
  onClose(): void;
}

/** Says what a plan means for another draft that is scheduled or staged. */
function consequence({ at, share }: Plan, { state, name, dueAt }: Launch, clash: string | null): string {
  const staged = state === "staged";
  if (staged && share < EVERYONE) return `“${name}” is staged, and only one release can be at a time.`;
  const other = staged ? `the rollout of “${name}”` : `“${name}”, which is scheduled for ${moment(dueAt)}`;
  if (!clash)
    return `There is also ${other}. Whichever goes live later has both changes, if they pass the validator together.`;
  if (at === null && share === EVERYONE) return `This stops ${other}. ${clash}`;
  return `There is also ${other}. ${clash} So the first to go live stops the other.`;
}

/** Shows what a draft changes, what was measured and what was not, before it goes out. */
export function PublishDialog({ draft, revision, fields, plan, onClose }: PublishDialogProps): ReactNode {
  const { live, session } = useWorkspace();
  const [trpc, queries, router] = [useTRPC(), useQueryClient(), useRouter()];
  const review = useReview(draft).data;
  const others = useLaunches().data?.filter(({ state }) => state !== "stopped") ?? [];
  const outlook = useQuery({
    queryKey: ["console-outlook", draft, revision, others.map(({ id, state }) => id + state)],
    queryFn: () => api.console.drafts.outlook.mutate({ draft }),
  });
  const { at, share, note, playerNote } = plan;
  const atOnce = at === null && share === EVERYONE;
  const send = async (): Promise<void> => {
    await session.saved();
    const page = atOnce
      ? await api.console.drafts.publish.mutate({ draft, revision, note, playerNote }).then((number) => {
          toast(`Release ${number} is live.`, "good");
          return `releases/${number}`;
        })
      : `calendar/${await api.console.launches.create.mutate({ draft, revision, ...plan })}`;
    await queries.invalidateQueries(trpc.console.releases.pathFilter());
    router.push(consoleHref(page, { draft: LEAVE_DRAFT }));
  };
  return (
    <FormDialog
      title={atOnce ? `Publish release ${live.number + 1}` : at === null ? "Stage this draft" : "Schedule this draft"}
      description={`It goes to ${audienceOf(share)} ${at === null ? "now" : `on ${moment(at)}`}. Tables that are already open keep their release.`}
      action={atOnce ? "Publish now" : at === null ? "Start the rollout" : "Schedule it"}
      size="lg"
      disabled={outlook.data?.startsSeason && share < EVERYONE}
      onSubmit={send}
      onClose={onClose}
    >
      {review && <p className={review.given ? undefined : "text-warn"}>{approvalText(review)}</p>}
      {outlook.data?.startsSeason && (
        <p className="text-warn">
          This changes the shipped numbers, so it starts a new season with empty boards. Earlier boards stay readable.
          {share < EVERYONE && " A season is for every player at once, so choose Everyone."}
        </p>
      )}
      {others.map((other) => (
        <p key={other.id} className="wrap-anywhere text-warn">
          {consequence(plan, other, outlook.data?.clashes[other.id] ?? null)}
        </p>
      ))}
      <div className="grid grid-cols-1 items-start gap-3 sm:grid-cols-2">
        <Section title="What players will read" about={counted(fields, "changed field")}>
          <Loaded query={outlook}>
            {({ notes }) => (
              <div className="grid gap-3">
                {playerNote && <p className="wrap-anywhere whitespace-pre-wrap">{playerNote}</p>}
                {notes.items.length === 0 && <p className="text-muted">No card or number changes.</p>}
                <NoteItems {...notes} />
              </div>
            )}
          </Loaded>
        </Section>
        <EffectSection draft={draft} />
      </div>
    </FormDialog>
  );
}
