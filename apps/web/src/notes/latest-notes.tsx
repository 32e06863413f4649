import { useQuery } from "@tanstack/react-query";
import Link from "next/link";
import type { ReactNode } from "react";
import { useTRPC } from "#api/trpc.tsx";
import { Badge } from "#ui/badge.tsx";

/** Leads from the front page to the release notes, once there has been a release to tell of. */
export function LatestNotes(): ReactNode {
  const [latest] = useQuery(useTRPC().history.notes.queryOptions({ limit: 1 })).data?.releases ?? [];
  if (!latest || latest.number === 1) return null;
  const headline = latest.words.split("\n")[0] || latest.items.map(({ name }) => name).join(", ");
  return (
    <Link
      href="/whats-new"
      prefetch={false}
      className="flex items-center gap-3 rounded-panel border bg-surface px-4 py-3 text-sm hover:bg-hover"
    >
      <Badge tone="accent">What’s new</Badge>
      <span className="min-w-0 flex-1 truncate">{headline || `Release ${latest.number}`}</span>
    </Link>
  );
}
