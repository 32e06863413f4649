import { CHANGES_PER_PAGE } from "@boxman/server/editing";
import { ArrowRight } from "lucide-react";
import type { ReactNode } from "react";
import { useState } from "react";
import { Badge } from "#ui/badge.tsx";
import { Button } from "#ui/button.tsx";
import { Diff } from "../parts/code.tsx";
import { counted, whole } from "../parts/format.ts";
import type { Api } from "../workspace/workspace.ts";

export type Change = Api["releases"]["compare"]["changes"][number];

const KINDS = { value: "Value", profile: "Profile", pack: "Pack", file: "File", order: "Packs" };
const HEIRS_NAMED = 5;
/** A pack's changed files are listed at once if there are no more than this. */
const FILES_LISTED = 10;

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
  return field.kind === "file" || field.kind === "profile" ? (
    <Badge tone="info">Edited</Badge>
  ) : (
    <FromTo before={before} after={after} />
  );
}

interface ChangeListProps {
  readonly label: string;
  readonly changes: readonly Change[];
  /** How many changes there are on all the pages. */
  readonly total: number;
  readonly page: number;
  onPage(page: number): void;
  /** Returns extra content for the end of a change's line. */
  aside?(change: Change): ReactNode;
  /** Returns extra content to go under a change. */
  below?(change: Change): ReactNode;
}

export function ChangeList({ label, changes, total, page, onPage, aside, below }: ChangeListProps): ReactNode {
  const first = page * CHANGES_PER_PAGE;
  return (
    <ul aria-label={label} className="divide-y">
      {changes.map((change) => {
        const { path, field, title, summary, reaches, files } = change;
        return (
          <li key={path}>
            <div className="flex min-h-10 flex-wrap items-center gap-x-3 gap-y-1 px-4 py-1.5">
              <span className="w-full shrink-0 truncate text-muted text-xs sm:w-16">
                {field.kind === "value" ? field.profile : KINDS[field.kind]}
              </span>
              <span className="min-w-40 flex-1 [overflow-wrap:anywhere]">
                <span className="font-medium">{title}</span>
                {field.kind === "value" && (
                  <span className="ml-2 font-mono text-muted text-xs max-sm:hidden">{field.key}</span>
                )}
                {summary && <span className="block text-muted text-xs">{summary}</span>}
                {reaches.length > 0 && (
                  <span className="block text-muted text-xs" title={reaches.join(", ")}>
                    Inherited by {reaches.slice(0, HEIRS_NAMED).join(", ")}
                    {reaches.length > HEIRS_NAMED && ` and ${reaches.length - HEIRS_NAMED} more`}
                  </span>
                )}
              </span>
              <Outcome {...change} />
              {aside?.(change)}
            </div>
            {field.kind === "pack" ? (
              <PackFiles files={files} />
            ) : (
              files.map((diff) => <FileDiff key={diff.file} diff={diff} />)
            )}
            {below?.(change)}
          </li>
        );
      })}
      {(page > 0 || total > CHANGES_PER_PAGE) && (
        <li className="flex items-center justify-center gap-3 p-1.5 text-muted text-xs">
          <Button variant="ghost" size="sm" disabled={page === 0} onClick={() => onPage(page - 1)}>
            Previous
          </Button>
          {whole(Math.min(total, first + 1))} to {whole(Math.min(total, first + CHANGES_PER_PAGE))} of {whole(total)}
          <Button
            variant="ghost"
            size="sm"
            disabled={first + CHANGES_PER_PAGE >= total}
            onClick={() => onPage(page + 1)}
          >
            Next
          </Button>
        </li>
      )}
    </ul>
  );
}

function FileDiff({ diff }: { readonly diff: Change["files"][number] }): ReactNode {
  return (
    <div className="border-t bg-canvas">
      <Diff diff={diff} />
    </div>
  );
}

/** Draws its content only while it is open, since a pack may have hundreds of files. */
function Folded({ label, children }: { readonly label: string; readonly children: ReactNode }): ReactNode {
  const [open, setOpen] = useState(false);
  return (
    <details className="border-t bg-canvas" onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary className="-outline-offset-2 cursor-pointer px-4 py-1.5 font-mono text-xs">{label}</summary>
      {open && children}
    </details>
  );
}

export function PackFiles({ files }: Pick<Change, "files">): ReactNode {
  const list = files.map((diff) => (
    <Folded key={diff.file} label={diff.file}>
      <Diff diff={diff} />
    </Folded>
  ));
  return files.length > FILES_LISTED ? <Folded label={counted(files.length, "changed file")}>{list}</Folded> : list;
}
