import { useQuery } from "@tanstack/react-query";
import { CircleCheck, CircleX, LoaderCircle } from "lucide-react";
import Link from "next/link";
import { type ReactNode, useState } from "react";
import { api } from "#api/client.ts";
import { Button } from "#ui/button.tsx";
import { Failed, Problem } from "#ui/states.tsx";
import type { Launch } from "../launches/launch-list.tsx";
import { type Plan, PlanFields, type PlanForm, planOf, startingForm } from "../launches/plan-fields.tsx";
import { Section } from "../parts/page.tsx";
import type { DraftView } from "../workspace/draft-session.ts";
import { type Api, useMayPublish, useWorkspace } from "../workspace/workspace.ts";
import { PublishDialog } from "./publish-dialog.tsx";
import { approvalText, useReview } from "./review-section.tsx";

type Obstacle = Api["drafts"]["obstacles"][number];

/** A pack can be yanked or rejected without any edit to the draft, so the page asks again this often. */
const RECHECK_MS = 5000;

function ObstacleItem({ code, message, at, value }: Obstacle): ReactNode {
  const { href, catalog } = useWorkspace();
  const game = (value && catalog.keys.get(value.key)?.game) ?? "";
  const place = at
    ? { text: `${at.file}:${at.line}`, href: href("editor", { file: `${at.pack}/${at.file}` }) }
    : value && { text: `${value.key} in ${value.profile}`, href: href("balance", { game, search: game && value.key }) };
  return (
    <li className="flex gap-2">
      <CircleX className="mt-0.5 size-4 shrink-0 text-bad" />
      <span className="grid min-w-0 gap-0.5 [overflow-wrap:anywhere]">
        <span className="font-medium font-mono text-bad text-xs leading-5">{code}</span>
        {message}
        {place && (
          <Link href={place.href} className="py-1 font-mono text-muted text-xs underline">
            {place.text}
          </Link>
        )}
      </span>
    </li>
  );
}

interface PublishSectionProps {
  readonly draft: DraftView;
  /** The revision on the screen, and how many fields it changes. */
  readonly revision: number;
  readonly fields: number;
  /** The draft's last launch, if one has stopped. */
  readonly last: Launch | undefined;
}

/** Validates a draft, and asks how it is to go out. */
export function PublishSection({ draft, revision, fields, last }: PublishSectionProps): ReactNode {
  const { live } = useWorkspace();
  const mayPublish = useMayPublish();
  const [problem, setProblem] = useState<string>();
  const [form, setForm] = useState(() => startingForm(last));
  const [confirming, setConfirming] = useState<{ plan: Plan; revision: number; fields: number }>();
  const review = useReview(draft.id).data;
  const obstacles = useQuery({
    queryKey: ["console-obstacles", draft.id, revision],
    queryFn: () => api.console.drafts.obstacles.query({ draft: draft.id }),
    staleTime: 0,
    refetchInterval: RECHECK_MS,
  });
  const passes = obstacles.isSuccess && obstacles.data.length === 0;
  let wait = review?.required && !review.given ? approvalText(review) : undefined;
  if (draft.behind) wait = "Move the draft onto the live release first.";
  let action = `Publish release ${live.number + 1}`;
  if (form.who === "share") action = "Stage";
  if (form.when === "later") action = "Schedule";
  const change = (changed: PlanForm): void => {
    setForm(changed);
    setProblem(undefined);
  };
  const confirm = (event: Pick<Event, "preventDefault">): void => {
    event.preventDefault();
    const plan = planOf(form);
    if ("problem" in plan) setProblem(plan.problem);
    else setConfirming({ plan, revision, fields });
  };
  return (
    <Section title="Publish">
      <form className="grid grid-cols-1 gap-4" onSubmit={confirm}>
        {obstacles.error && (
          <Failed title="The validator did not answer" error={obstacles.error} onRetry={obstacles.refetch} />
        )}
        <ul aria-label="Validation" aria-live="polite" className="grid max-h-96 gap-3 overflow-y-auto">
          {obstacles.isPending && (
            <li className="flex items-center gap-2 text-muted">
              <LoaderCircle className="size-4 animate-spin" /> Validating under the draft’s numbers…
            </li>
          )}
          {passes && (
            <li className="flex items-center gap-2">
              <CircleCheck className="size-4 text-good" /> Everything passes the validator.
            </li>
          )}
          {obstacles.data?.map((obstacle) => (
            <ObstacleItem key={JSON.stringify(obstacle)} {...obstacle} />
          ))}
        </ul>
        {mayPublish ? (
          <>
            <PlanFields form={form} onChange={change} />
            {wait && <p className="text-warn text-xs">{wait}</p>}
            <Problem>{problem}</Problem>
            <Button type="submit" variant="primary" disabled={!passes || wait !== undefined}>
              {action}…
            </Button>
          </>
        ) : (
          <p className="text-muted">A designer publishes it. Ask for a review when it is ready.</p>
        )}
      </form>
      {confirming && <PublishDialog draft={draft.id} {...confirming} onClose={() => setConfirming(undefined)} />}
    </Section>
  );
}
