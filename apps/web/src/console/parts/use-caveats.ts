import { useQuery } from "@tanstack/react-query";
import { useTRPC } from "#api/trpc.tsx";
import { useWorkspace } from "../workspace/workspace.ts";

interface Measured {
  readonly createdAt: number;
  readonly input: { readonly release: string; readonly against?: { readonly release: string } };
}

/** Returns a function that gives a warning if the open draft or the live release has changed since a job began. */
export function useCaveats(subject: string): (job: Measured | undefined) => string | undefined {
  const { draft, live } = useWorkspace();
  const drafts = useQuery(useTRPC().console.drafts.list.queryOptions()).data;
  return (job) => {
    if (!job) return undefined;
    const { release, against } = job.input;
    if (subject === "live") return release === live.release ? undefined : `This was before release ${live.number}.`;
    if (subject !== draft?.id) return undefined;
    const edited = drafts?.find(({ id }) => id === draft.id)?.updatedAt ?? 0;
    if (edited > job.createdAt) return "The draft has changed since.";
    if (!against || against.release === draft.base) return undefined;
    return "The draft lacks what has gone live since it began, and the difference includes that. Move it under Changes.";
  };
}
