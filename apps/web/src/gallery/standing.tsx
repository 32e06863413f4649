import type { ReactNode } from "react";
import { Badge } from "#ui/badge.tsx";
import type { PackDetail } from "./addresses.ts";

/** Where a version stands on this server, if there is anything to say. */
export function Standing({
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
