import { useQueryClient } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import { api } from "#api/client.ts";
import { useTRPC } from "#api/trpc.tsx";
import { Badge } from "#ui/badge.tsx";
import { Button } from "#ui/button.tsx";
import { Dialog } from "#ui/dialog.tsx";
import { Problem } from "#ui/states.tsx";
import { setParams } from "#ui/use-param.ts";
import { useTask } from "#ui/use-task.ts";
import { archiveUrl, type PackDetail } from "./addresses.ts";
import { Standing } from "./standing.tsx";

interface YankDialogProps {
  readonly name: string;
  readonly version: string;
  readonly onClose: () => void;
}

function YankDialog({ name, version, onClose }: YankDialogProps): ReactNode {
  const task = useTask();
  const queries = useQueryClient();
  const registry = useTRPC().registry.pathFilter();
  const yank = task.handler(async () => {
    await api.registry.yank.mutate({ name, version });
    await queries.invalidateQueries(registry);
    onClose();
  });
  return (
    <Dialog
      title={`Yank ${name} ${version}?`}
      description="It leaves the search, and can no longer be tried, depended on or added to a release. Tables and releases that hold it play on. This cannot be undone."
      onClose={onClose}
      footer={
        <>
          <Button onClick={onClose}>Keep it</Button>
          <Button variant="danger" disabled={task.busy} onClick={yank}>
            Yank it
          </Button>
        </>
      }
    >
      <Problem>{task.error}</Problem>
    </Dialog>
  );
}

export function VersionList({
  pack: { name, version: shown, versions, mayYank },
}: {
  readonly pack: PackDetail;
}): ReactNode {
  const [yanking, setYanking] = useState<string>();
  return (
    <ol aria-label="Versions" className="grid grid-cols-1 gap-2">
      {versions.map(({ version, publishedAt, yanked, review }) => (
        <li key={version} className="well flex flex-wrap items-center gap-x-3 gap-y-1 px-3 py-2">
          <button
            type="button"
            aria-current={version === shown || undefined}
            className="font-display text-xl hover:underline aria-[current]:text-brass"
            onClick={() => setParams({ version })}
          >
            {version}
          </button>
          <Standing yanked={yanked} />
          {review === "approved" && <Badge tone="good">Approved</Badge>}
          {review === "rejected" && <Badge tone="warn">Not for public tables</Badge>}
          <span className="flex-1 text-muted text-sm">{new Date(publishedAt).toLocaleDateString()}</span>
          <a href={archiveUrl({ name, version })} className="py-1 text-sm underline">
            Download <span className="sr-only">{version}</span>
          </a>
          {mayYank && !yanked && (
            <Button size="sm" onClick={() => setYanking(version)}>
              Yank <span className="sr-only">{version}</span>
            </Button>
          )}
          {yanking === version && <YankDialog name={name} version={version} onClose={() => setYanking(undefined)} />}
        </li>
      ))}
    </ol>
  );
}
