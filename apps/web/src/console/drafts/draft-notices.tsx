import { usePathname } from "next/navigation";
import type { ReactNode } from "react";
import { api } from "#api/client.ts";
import { LinkButton } from "#ui/button.tsx";
import { useStore } from "#ui/store.ts";
import { TaskButton } from "../parts/controls.tsx";
import { Notice } from "../parts/notice.tsx";
import { useWorkspace } from "../workspace/workspace.ts";

/** Warns that saving is failing, that the draft has been closed, or that another release has gone live. */
export function DraftNotices(): ReactNode {
  const { session, live, href } = useWorkspace();
  const { draft, trouble } = useStore(session.state);
  const reviewing = usePathname() === "/console/changes";
  if (trouble)
    return <Notice tone="bad">{trouble} Your edits are kept here, and will be saved as soon as they can be.</Notice>;
  if (draft && draft.state !== "open") {
    const restore = async (): Promise<void> =>
      session.refresh((await api.console.drafts.discard.mutate({ draft: draft.id, discarded: false })).id);
    return (
      <Notice tone="info">
        “{draft.name}” was {draft.state}, so it cannot be edited. You are looking at the live release.
        {(draft.state === "scheduled" || draft.state === "staged") && (
          <LinkButton size="sm" href={href("calendar")}>
            See the calendar
          </LinkButton>
        )}
        {draft.state === "discarded" && (
          <TaskButton size="sm" work={restore}>
            Restore it
          </TaskButton>
        )}
      </Notice>
    );
  }
  if (!draft?.behind || reviewing) return null;
  return (
    <Notice tone="warn">
      Release {live.number} has gone live since this draft began.
      <LinkButton size="sm" href={href("changes")}>
        See what changed
      </LinkButton>
    </Notice>
  );
}
