import { useQuery, useQueryClient } from "@tanstack/react-query";
import { CircleCheck, CircleX, LoaderCircle } from "lucide-react";
import Link from "next/link";
import { useRouter } from "next/navigation";
import { type ReactNode, useState } from "react";
import { api } from "#api/client.ts";
import { useTRPC } from "#api/trpc.tsx";
import { Button } from "#ui/button.tsx";
import { Field, Textarea } from "#ui/field.tsx";
import { Failed, Problem } from "#ui/states.tsx";
import { toast } from "#ui/toast.tsx";
import { useTask } from "#ui/use-task.ts";
import { Section } from "../parts/page.tsx";
import type { DraftView } from "../workspace/draft-session.ts";
import { LEAVE_DRAFT } from "../workspace/use-session.ts";
import { type Api, consoleHref, useWorkspace } from "../workspace/workspace.ts";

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

/** Validates and publishes a draft. `revision` is the one on the screen, and the server publishes no other. */
export function PublishSection({
  draft,
  revision,
}: {
  readonly draft: DraftView;
  readonly revision: number;
}): ReactNode {
  const { live, session } = useWorkspace();
  const trpc = useTRPC();
  const queries = useQueryClient();
  const router = useRouter();
  const task = useTask();
  const [note, setNote] = useState("");
  const obstacles = useQuery({
    queryKey: ["console-obstacles", draft.id, revision],
    queryFn: () => api.console.drafts.obstacles.query({ draft: draft.id }),
    staleTime: 0,
    refetchInterval: RECHECK_MS,
  });
  const passes = obstacles.isSuccess && obstacles.data.length === 0;
  const publish = async (): Promise<void> => {
    await session.saved();
    const number = await api.console.drafts.publish.mutate({ draft: draft.id, revision, note });
    await queries.invalidateQueries(trpc.console.releases.pathFilter());
    toast(`Release ${number} is live.`, "good");
    router.push(consoleHref(`releases/${number}`, { draft: LEAVE_DRAFT }));
  };
  return (
    <Section title="Publish">
      <form className="grid grid-cols-1 gap-4" onSubmit={task.handler(publish)}>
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
        <Field
          label="Release note"
          hint={
            draft.behind
              ? "Move the draft onto the live release first."
              : "Tables that are already open keep their release."
          }
        >
          <Textarea
            required
            rows={3}
            maxLength={2000}
            placeholder="What changed, and why"
            value={note}
            onChange={(event) => setNote(event.target.value)}
          />
        </Field>
        <Problem>{task.error}</Problem>
        <Button type="submit" variant="primary" disabled={!passes || draft.behind} aria-disabled={task.busy}>
          Publish release {live.number + 1}
        </Button>
      </form>
    </Section>
  );
}
