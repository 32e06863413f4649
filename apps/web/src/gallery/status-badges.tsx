import type { ReactNode } from "react";
import { Badge } from "#ui/badge.tsx";
import type { PackDetail } from "./addresses.ts";

/** Shows whether a version is on public tables, yanked or withdrawn. */
export function StatusBadges({
  live,
  yanked,
  withdrawn,
}: Partial<Pick<PackDetail, "live" | "yanked" | "withdrawn">>): ReactNode {
  return (
    <>
      {live && <Badge tone="good">On public tables</Badge>}
      {yanked && <Badge tone="bad">Yanked</Badge>}
      {withdrawn && <Badge tone="warn">Seen only by its owner and staff</Badge>}
    </>
  );
}
