import type { ReactNode } from "react";
import { Badge } from "#ui/badge.tsx";
import type { PackDetail } from "./addresses.ts";

/** Where a version stands on this server, if there is anything to say. */
export function Standing({ live, yanked }: Partial<Pick<PackDetail, "live" | "yanked">>): ReactNode {
  return (
    <>
      {live && <Badge tone="good">On public tables</Badge>}
      {yanked && <Badge tone="bad">Yanked</Badge>}
    </>
  );
}
