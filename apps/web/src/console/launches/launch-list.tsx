import { type UseQueryResult, useQuery } from "@tanstack/react-query";
import Link from "next/link";
import type { ReactNode } from "react";
import { useTRPC } from "#api/trpc.tsx";
import { moment } from "#events/moments.ts";
import { Badge } from "#ui/badge.tsx";
import { Section } from "../parts/page.tsx";
import { type Api, useWorkspace } from "../workspace/workspace.ts";

export type Launch = Api["launches"]["list"][number];

/** A launch fires and stops with nobody at the console, so its pages ask again this often. */
export const WATCHING = { staleTime: 0, refetchInterval: 3000 };
export const EVERYONE = 100;

/** Returns the schedules and the rollout, and the last stop of each draft that is still open. */
export function useLaunches(): Pick<UseQueryResult<Launch[]>, "data"> {
  return useQuery(useTRPC().console.launches.list.queryOptions(undefined, WATCHING));
}

export function audienceOf(share: number): string {
  return share === EVERYONE ? "everyone" : `${share}% of players`;
}

export function LaunchBadge({ state, share }: Launch): ReactNode {
  if (state === "staged") return <Badge tone="accent">Staged to {share}%</Badge>;
  if (state === "scheduled") return <Badge tone="info">Scheduled</Badge>;
  return state === "stopped" ? <Badge tone="bad">Stopped</Badge> : <Badge tone="good">Published</Badge>;
}

export function describeLaunch({ state, share, dueAt, stagedAt, endedAt, number, reason }: Launch): string {
  if (state === "scheduled") return `It goes to ${audienceOf(share)} on ${moment(dueAt)}.`;
  if (state === "staged") return `The rollout began on ${moment(stagedAt ?? dueAt)}.`;
  if (state === "published") return `It became release ${number} on ${moment(endedAt ?? dueAt)}.`;
  return reason ?? "";
}

/** Lists the launches that are under way or have just stopped, if there are any. */
export function LaunchList({ about }: { readonly about?: string }): ReactNode {
  const { href } = useWorkspace();
  const launches = useLaunches().data ?? [];
  if (launches.length === 0) return null;
  return (
    <Section title="Scheduled and staged" about={launches.some(({ state }) => state !== "stopped") && about} flush>
      <ul className="divide-y">
        {launches.map((launch) => (
          <li key={launch.id}>
            <Link
              href={href(`calendar/${launch.id}`)}
              className="-outline-offset-2 wrap-anywhere flex flex-wrap items-center gap-x-3 gap-y-1 px-4 py-2.5 hover:bg-surface"
            >
              <LaunchBadge {...launch} />
              <span className="font-medium">{launch.name}</span>
              <span className="text-muted">{describeLaunch(launch)}</span>
            </Link>
          </li>
        ))}
      </ul>
    </Section>
  );
}
