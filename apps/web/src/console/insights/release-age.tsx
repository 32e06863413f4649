import type { ReactNode } from "react";
import { Badge } from "#ui/badge.tsx";
import { useWorkspace } from "../workspace/workspace.ts";

export function ReleaseAge({ release }: { readonly release: string }): ReactNode {
  return release === useWorkspace().live.release ? <Badge tone="good">Live</Badge> : <Badge>Older</Badge>;
}
