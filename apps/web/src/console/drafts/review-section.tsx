import { type UseQueryResult, useQuery, useQueryClient } from "@tanstack/react-query";
import { Check, MessageSquare, Send, Undo2 } from "lucide-react";
import { type ReactNode, useState } from "react";
import { api } from "#api/client.ts";
import { useTRPC } from "#api/trpc.tsx";
import { Badge } from "#ui/badge.tsx";
import { Button } from "#ui/button.tsx";
import { Field, Textarea } from "#ui/field.tsx";
import { Problem } from "#ui/states.tsx";
import { useTask } from "#ui/use-task.ts";
import { FormDialog } from "../parts/controls.tsx";
import { Section } from "../parts/page.tsx";
import { When } from "../parts/when.tsx";
import { type Api, useMayPublish, useWorkspace } from "../workspace/workspace.ts";

type Review = Api["review"]["get"];
type Entry = Review["entries"][number];

const DID: Readonly<Record<Entry["kind"], string>> = {
  comment: "commented",
  requested: "asked for a review",
  approved: "approved",
  sentBack: "sent it back",
  withdrawn: "changed the draft, which withdrew its approval",
};
/** The need for approval and an approver's role change without any word to the draft's editors. */
const RECHECK_MS = 5000;

export function useReview(draft: string): Pick<UseQueryResult<Review>, "data"> & { error: { message: string } | null } {
  return useQuery(useTRPC().console.review.get.queryOptions({ draft }, { staleTime: 0, refetchInterval: RECHECK_MS }));
}

function useRefresh(): () => Promise<void> {
  const [queries, trpc] = [useQueryClient(), useTRPC()];
  return () => queries.invalidateQueries(trpc.console.review.pathFilter());
}

export function approvalText({ required, given, approvers }: Review): string {
  const names = new Intl.ListFormat("en").format(approvers.map(({ name }) => name));
  if (given) return `Approved by ${names}.`;
  if (names) return `${names} has approved, but also edited it, so their own edits have had no second look.`;
  return required ? "It needs the approval of a designer who did not write it." : "Nobody has approved it.";
}

function EntryLine({ entry, placed }: { readonly entry: Entry; readonly placed?: boolean }): ReactNode {
  const { author, kind, path, text, at } = entry;
  return (
    <li className="wrap-anywhere grid gap-0.5">
      <p className="text-muted text-xs">
        <span className="font-medium text-ink">{author ?? "Someone"}</span> {DID[kind]}
        {path && !placed && <span> on {path.split(":").at(-1)}</span>}, <When at={at} />
      </p>
      {text && <p className="whitespace-pre-wrap">{text}</p>}
    </li>
  );
}

/** Shows the comments on one change, under its line. */
export function CommentsOn({
  review,
  path,
}: {
  readonly review: Review | undefined;
  readonly path: string;
}): ReactNode {
  const own = review?.entries.filter((entry) => entry.path === path) ?? [];
  if (own.length === 0) return null;
  return (
    <ul aria-label="Comments" className="mx-4 my-2 grid gap-2 border-accent border-l-2 pl-3">
      {own.map((entry) => (
        <EntryLine key={entry.number} entry={entry} placed />
      ))}
    </ul>
  );
}

export function CommentButton({ draft, path, title }: Readonly<Record<"draft" | "path" | "title", string>>): ReactNode {
  const [open, setOpen] = useState(false);
  const refresh = useRefresh();
  const label = `Comment on ${title}`;
  return (
    <>
      <Button variant="ghost" size="sm" title="Comment" aria-label={label} onClick={() => setOpen(true)}>
        <MessageSquare />
      </Button>
      {open && (
        <FormDialog
          title={label}
          action="Comment"
          onSubmit={(value) => api.console.review.comment.mutate({ draft, path, text: value("text") }).then(refresh)}
          onClose={() => setOpen(false)}
        >
          <Field label="Comment">
            <Textarea name="text" required rows={3} maxLength={2000} />
          </Field>
        </FormDialog>
      )}
    </>
  );
}

interface ReviewSectionProps {
  readonly draft: string;
  /** The revision on the screen, which is the only one that can be approved. */
  readonly revision: number;
  readonly state: "open" | "scheduled" | "staged";
}

export function ReviewSection({ draft, revision, state }: ReviewSectionProps): ReactNode {
  const { me } = useWorkspace();
  const mayApprove = useMayPublish();
  const { data: review, error } = useReview(draft);
  const [text, setText] = useState("");
  const [task, refresh] = [useTask(), useRefresh()];
  const sending = (send: (input: { draft: string; text: string }) => Promise<unknown>) => ({
    "aria-disabled": task.busy,
    onClick: task.handler(async () => {
      await send({ draft, text });
      setText("");
      await refresh();
    }),
  });
  const blank = text.trim() === "";
  const reviewer = mayApprove && review?.ownWork === false;
  const badge = review?.requested ? (
    <Badge tone="info">Review requested</Badge>
  ) : (
    review?.given && <Badge tone="good">Approved</Badge>
  );
  return (
    <Section title="Review" about={review && approvalText(review)} actions={badge}>
      <div className="grid grid-cols-1 gap-3">
        {review && review.entries.length > 0 && (
          <ol aria-label="Review so far" className="grid gap-3">
            {review.entries.map((entry) => (
              <EntryLine key={entry.number} entry={entry} />
            ))}
          </ol>
        )}
        <Textarea
          aria-label="Comment on the draft"
          placeholder="Write a comment"
          rows={2}
          maxLength={2000}
          value={text}
          onChange={(event) => setText(event.target.value)}
        />
        <Problem>{task.error ?? error?.message}</Problem>
        <div className="flex flex-wrap gap-2">
          <Button disabled={blank} {...sending(api.console.review.comment.mutate)}>
            <MessageSquare /> Comment
          </Button>
          {review && !review.requested && !review.given && (
            <Button {...sending(api.console.review.request.mutate)}>
              <Send /> Ask for a review
            </Button>
          )}
          {reviewer && state === "open" && (
            <Button
              disabled={blank}
              title="Write what must change first"
              {...sending(api.console.review.sendBack.mutate)}
            >
              <Undo2 /> Send back
            </Button>
          )}
          {reviewer && !review?.approvers.some(({ id }) => id === me.id) && (
            <Button
              variant="primary"
              {...sending((input) => api.console.review.approve.mutate({ ...input, revision }))}
            >
              <Check /> Approve
            </Button>
          )}
        </div>
      </div>
    </Section>
  );
}
