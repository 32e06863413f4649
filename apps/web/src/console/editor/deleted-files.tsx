import { fieldAt, fieldPath, scenariosOf } from "@boxman/server/editing";
import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { ArchiveRestore } from "lucide-react";
import { type ReactNode, useState } from "react";
import { api } from "#api/client.ts";
import { Button } from "#ui/button.tsx";
import { Dialog } from "#ui/dialog.tsx";
import { setParams } from "#ui/use-param.ts";
import { FormDialog, TaskButton } from "../parts/controls.tsx";
import { useWorkspace } from "../workspace/workspace.ts";

interface FileName {
  readonly pack: string;
  readonly file: string;
}

/** A product's or a rule's scenarios are deleted and restored along with it. */
function pathsOf({ pack, file }: FileName): string[] {
  return [...new Set([file, scenariosOf(file)])].map((each) => fieldPath.file(pack, each));
}

export function DeleteDialog({ onClose, ...name }: FileName & { onClose(): void }): ReactNode {
  const { fields, set, session } = useWorkspace();
  const paths = pathsOf(name).filter((path) => fields[path] != null);
  const remove = async (): Promise<void> => {
    // Save first, because the server keeps the last text that it was sent.
    await session.saved();
    set(Object.fromEntries(paths.map((path) => [path, null])));
    setParams({ file: "" });
  };
  return (
    <FormDialog title={`Delete ${name.file}?`} action="Delete" danger onSubmit={remove} onClose={onClose}>
      <p>
        {paths.length > 1 && "Its scenarios go with it. "}You can restore it from Deleted files for as long as the draft
        is open.
      </p>
    </FormDialog>
  );
}

/** A button that lists the files deleted from the draft, and restores them. It is hidden while there are none. */
export function DeletedFiles({ draft }: { readonly draft: { id: string; revision: number } }): ReactNode {
  const { fields, set } = useWorkspace();
  const [open, setOpen] = useState(false);
  const { data = [] } = useQuery({
    queryKey: ["console-deleted-files", draft.id, draft.revision],
    queryFn: () => api.console.editor.deletedFiles.query({ draft: draft.id }),
    placeholderData: keepPreviousData,
  });
  const deleted = data.filter((path) => fields[path] == null);
  const restore = async (name: FileName): Promise<void> => {
    const paths = pathsOf(name).filter((path) => deleted.includes(path));
    const texts = await Promise.all(
      paths.map((path) => api.console.editor.deletedText.query({ draft: draft.id, path })),
    );
    set(Object.fromEntries(paths.map((path, index) => [path, texts[index] ?? null])));
    setParams({ file: `${name.pack}/${name.file}` });
    setOpen(false);
  };
  if (deleted.length === 0) return null;
  return (
    <>
      <Button onClick={() => setOpen(true)}>
        <ArchiveRestore /> Deleted files
      </Button>
      {open && (
        <Dialog
          title="Deleted files"
          description="Each comes back as it was when it was deleted."
          onClose={() => setOpen(false)}
        >
          <ul className="grid grid-cols-1 gap-2">
            {deleted.map(fieldAt).map(
              (field) =>
                field?.kind === "file" && (
                  <li key={`${field.pack}/${field.file}`} className="flex items-center justify-between gap-3">
                    <span className="min-w-0 font-mono text-xs [overflow-wrap:anywhere]">
                      {field.pack}/{field.file}
                    </span>
                    <TaskButton size="sm" aria-label={`Restore ${field.file}`} work={() => restore(field)}>
                      Restore
                    </TaskButton>
                  </li>
                ),
            )}
          </ul>
        </Dialog>
      )}
    </>
  );
}
