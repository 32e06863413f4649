import { useQuery } from "@tanstack/react-query";
import clsx from "clsx";
import { Check, ChevronsUpDown } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useTRPC } from "#api/trpc.tsx";
import { Popover } from "#ui/popover.tsx";
import { setParams } from "#ui/use-param.ts";
import { LEAVE_DRAFT } from "../workspace/use-session.ts";
import { useWorkspace } from "../workspace/workspace.ts";

function Dot({ live }: { readonly live: boolean }): ReactNode {
  return <span className={clsx("size-2 shrink-0 rounded-full", live ? "bg-good" : "border-2 border-warn")} />;
}

export function DraftSwitcher({ onPick }: { onPick?(): void }): ReactNode {
  const { draft, live } = useWorkspace();
  const [open, setOpen] = useState(false);
  const drafts = useQuery(useTRPC().console.drafts.list.queryOptions(undefined, { enabled: open }));
  const liveName = `Live: release ${live.number}`;
  const pick = (id: string): void => {
    setParams({ draft: id || LEAVE_DRAFT, job: "" });
    setOpen(false);
    onPick?.();
  };
  const trigger = (
    <button
      type="button"
      title="Switch draft"
      className="flex h-9 shrink-0 items-center gap-2 rounded-control border bg-raised px-2.5 text-left font-medium"
    >
      <Dot live={!draft} />
      <span className="flex-1 truncate">{draft?.name ?? liveName}</span>
      <ChevronsUpDown className="size-3.5 text-muted" />
    </button>
  );
  return (
    <Popover label="Switch draft" trigger={trigger} open={open} onOpenChange={setOpen}>
      <div className="-m-2 grid w-56 grid-cols-1 text-[13px]">
        {[{ id: "", name: liveName }, ...(drafts.data ?? [])].map(({ id, name }) => (
          <button
            key={id}
            type="button"
            className="flex h-8 items-center gap-2 rounded-control px-2 text-left hover:bg-hover"
            onClick={() => pick(id)}
          >
            <Dot live={id === ""} />
            <span className="flex-1 truncate">{name}</span>
            {id === (draft?.id ?? "") && <Check className="size-3.5" />}
          </button>
        ))}
      </div>
    </Popover>
  );
}
