import type { ReactNode } from "react";
import { api } from "#api/client.ts";
import { Button } from "#ui/button.tsx";
import { Dialog } from "#ui/dialog.tsx";
import { useStore } from "#ui/store.ts";
import { TaskButton } from "../parts/controls.tsx";
import { counted } from "../parts/format.ts";
import { useWorkspace } from "../workspace/workspace.ts";

/** Asks what to do with edits that could not be saved because someone discarded their draft. */
export function DiscardedDialog(): ReactNode {
  const { session } = useWorkspace();
  const { draft, stranded, unsaved } = useStore(session.state);
  if (!stranded || !draft) return null;
  const edits = counted(Object.keys(unsaved).length, "edit");
  const restore = async (): Promise<void> => {
    await api.console.drafts.discard.mutate({ draft: draft.id, discarded: false });
    await session.refresh(draft.id);
  };
  const footer = (
    <>
      <Button onClick={() => session.dropUnsaved()}>Drop my {edits}</Button>
      <TaskButton variant="primary" work={restore}>
        Restore the draft
      </TaskButton>
    </>
  );
  return (
    <Dialog title="This draft has been discarded" footer={footer}>
      <p className="text-[13px]">
        Someone discarded “{draft.name}” while you were editing it, so it lacks your last {edits}. Restoring it brings
        back all that it had, and saves your work.
      </p>
    </Dialog>
  );
}
