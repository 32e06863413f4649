import type { ReactNode } from "react";
import { Badge } from "#ui/badge.tsx";
import type { PackDetail } from "./addresses.ts";

/** Shows which version of a pack is on public tables, and whether this one is yanked or withdrawn. */
export function StatusBadges({
  version,
  liveVersion,
  yanked,
  withdrawn,
}: Pick<PackDetail, "version" | "liveVersion" | "yanked" | "withdrawn">): ReactNode {
  return (
    <>
      {liveVersion && <Badge tone="good">On public tables{liveVersion !== version && `: ${liveVersion}`}</Badge>}
      {yanked && <Badge tone="bad">Yanked</Badge>}
      {withdrawn && <Badge tone="warn">Seen only by its owner and staff</Badge>}
    </>
  );
}

/** If a version was rejected, says so with the reviewer's reason. */
export function Rejection({
  version,
  review,
  rejection,
}: Pick<PackDetail, "version" | "review" | "rejection">): ReactNode {
  if (review !== "rejected") return null;
  return (
    <p className="wrap-anywhere w-full whitespace-pre-wrap border-warn border-l-2 pl-3 text-sm">
      <b className="font-medium text-warn">
        {version} was rejected{rejection ? ": " : "."}
      </b>
      {rejection}
    </p>
  );
}
