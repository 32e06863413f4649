import { useQueryClient } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { api } from "#api/client.ts";
import { useTRPC } from "#api/trpc.tsx";
import { Button } from "#ui/button.tsx";
import { Dialog } from "#ui/dialog.tsx";
import { Problem } from "#ui/states.tsx";
import { useTask } from "#ui/use-task.ts";

interface YankDialogProps {
  readonly name: string;
  readonly version: string;
  readonly onClose: () => void;
}

/** Confirms taking down one version of a pack, or all of them. The gallery and the console both use it. */
export function YankDialog({ name, version, onClose }: YankDialogProps): ReactNode {
  const task = useTask();
  const queries = useQueryClient();
  const trpc = useTRPC();
  const yank = (target: { name: string; version?: string }): ReturnType<typeof task.handler> =>
    task.handler(async () => {
      await api.registry.yank.mutate(target);
      await Promise.all([
        queries.invalidateQueries(trpc.registry.pathFilter()),
        queries.invalidateQueries(trpc.console.packs.pathFilter()),
      ]);
      onClose();
    });
  return (
    <Dialog
      title={`Yank ${name} ${version}?`}
      description="This takes it down. Only its owner and staff can then read or download it, and nobody can try it, depend on it or add it to a release. Tables and releases that hold it play on. This cannot be undone."
      onClose={onClose}
      footer={
        <>
          <Button onClick={onClose}>Keep it</Button>
          <Button disabled={task.busy} onClick={yank({ name })}>
            Yank all versions
          </Button>
          <Button variant="danger" disabled={task.busy} onClick={yank({ name, version })}>
            Yank it
          </Button>
        </>
      }
    >
      <Problem>{task.error}</Problem>
    </Dialog>
  );
}
