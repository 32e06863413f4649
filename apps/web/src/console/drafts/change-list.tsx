import { ArrowRight } from "lucide-react";
import type { ReactNode } from "react";
import { useState } from "react";
import { Badge } from "#ui/badge.tsx";
import { Button } from "#ui/button.tsx";
import { Diff } from "../parts/code.tsx";
import type { Api } from "../workspace/workspace.ts";

export type Change = Api["releases"]["compare"][number];

const SHOWN_AT_FIRST = 100;
const KINDS = { value: "Value", profile: "Profile", pack: "Pack", file: "File" };

export function FromTo({ before, after }: Pick<Change, "before" | "after">): ReactNode {
  return (
    <span className="inline-flex items-center gap-1.5 whitespace-nowrap">
      <span className="text-muted">{before}</span>
      <ArrowRight role="img" aria-hidden={false} aria-label="becomes" className="size-3 text-muted" />
      <span className="font-semibold">{after}</span>
    </span>
  );
}

function Outcome({ field, before, after }: Change): ReactNode {
  if (after === null) return <Badge tone="bad">{field.kind === "value" ? "No longer used" : "Removed"}</Badge>;
  if (before === null) return <Badge tone="good">{after === "present" ? "Added" : `Added: ${after}`}</Badge>;
  return field.kind === "file" ? <Badge tone="info">Edited</Badge> : <FromTo before={before} after={after} />;
}

interface ChangeListProps {
  readonly label: string;
  readonly changes: readonly Change[];
  /** What goes at the end of a change's line. */
  aside?(change: Change): ReactNode;
}

export function ChangeList({ label, changes, aside }: ChangeListProps): ReactNode {
  const [all, setAll] = useState(false);
  return (
    <ul aria-label={label} className="divide-y">
      {changes.slice(0, all ? undefined : SHOWN_AT_FIRST).map((change) => {
        const { path, field, title, files } = change;
        return (
          <li key={path}>
            <div className="flex min-h-10 flex-wrap items-center gap-x-3 gap-y-1 px-4 py-1.5">
              <span className="w-full shrink-0 truncate text-muted text-xs sm:w-16">
                {field.kind === "value" ? field.profile : KINDS[field.kind]}
              </span>
              <span className="min-w-40 flex-1 truncate">
                <span className="font-medium">{title}</span>
                {field.kind === "value" && (
                  <span className="ml-2 font-mono text-muted text-xs max-sm:hidden">{field.key}</span>
                )}
              </span>
              <Outcome {...change} />
              {aside?.(change)}
            </div>
            {files.map((diff) => (
              <FileChange key={diff.file} diff={diff} folded={field.kind === "pack"} />
            ))}
          </li>
        );
      })}
      {!all && changes.length > SHOWN_AT_FIRST && (
        <li className="grid justify-center p-1.5">
          <Button variant="ghost" size="sm" onClick={() => setAll(true)}>
            Show all {changes.length}
          </Button>
        </li>
      )}
    </ul>
  );
}

export function FileChange({
  diff,
  folded,
}: {
  readonly diff: Change["files"][number];
  readonly folded: boolean;
}): ReactNode {
  const [open, setOpen] = useState(false);
  if (!folded)
    return (
      <div className="border-t bg-canvas">
        <Diff diff={diff} />
      </div>
    );
  return (
    <details className="border-t bg-canvas" onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary className="-outline-offset-2 cursor-pointer px-4 py-1.5 font-mono text-xs">{diff.file}</summary>
      {open && <Diff diff={diff} />}
    </details>
  );
}
