import type { ReactNode } from "react";
import { Badge } from "#ui/badge.tsx";
import { useLaunches } from "../launches/launch-list.tsx";
import { useWorkspace } from "../workspace/workspace.ts";

export function ReleaseAge({ release }: { readonly release: string }): ReactNode {
  const { live } = useWorkspace();
  const launch = useLaunches().data?.find((each) => each.release === release && each.stagedAt !== null);
  if (release === live.release) return <Badge tone="good">Live</Badge>;
  return launch ? (
    <Badge tone="accent">{launch.state === "staged" ? "Staged" : "Was staged"}</Badge>
  ) : (
    <Badge>Older</Badge>
  );
}
