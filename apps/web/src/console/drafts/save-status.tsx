import { Check, CloudOff, LoaderCircle, Redo2, Undo2 } from "lucide-react";
import type { ReactNode } from "react";
import { Button } from "#ui/button.tsx";
import { useStore } from "#ui/store.ts";
import { useWorkspace } from "../workspace/workspace.ts";

export function SaveStatus(): ReactNode {
  const { session, draft } = useWorkspace();
  const { unsaved, trouble, stranded, typing, undoable, redoable } = useStore(session.state);
  let status: ReactNode = <span className="max-sm:hidden">Live. An edit starts a draft.</span>;
  if (trouble || stranded)
    status = (
      <>
        <CloudOff className="text-bad" /> Not saved
      </>
    );
  else if (typing) status = "Press Enter to save";
  else if (Object.keys(unsaved).length > 0)
    status = (
      <>
        <LoaderCircle className="animate-spin" /> Saving…
      </>
    );
  else if (draft)
    status = (
      <>
        <Check /> Saved
      </>
    );
  return (
    <div data-undoes className="flex items-center">
      <p role="status" className="mr-2 flex items-center gap-1 text-muted text-xs [&>svg]:size-3.5">
        {status}
      </p>
      <Button
        variant="ghost"
        size="icon"
        aria-label="Undo"
        title="Undo (Ctrl Z)"
        disabled={!undoable}
        onClick={session.undo}
      >
        <Undo2 />
      </Button>
      <Button
        variant="ghost"
        size="icon"
        aria-label="Redo"
        title="Redo (Ctrl Shift Z)"
        disabled={!redoable}
        onClick={session.redo}
      >
        <Redo2 />
      </Button>
    </div>
  );
}
