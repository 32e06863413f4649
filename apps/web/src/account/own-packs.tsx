import { useQuery } from "@tanstack/react-query";
import Link from "next/link";
import type { ReactNode } from "react";
import { useTRPC } from "#api/trpc.tsx";
import { Rejection, StatusBadges } from "#gallery/status-badges.tsx";
import { Panel } from "#table/pieces/panel.tsx";
import { Failed } from "#ui/states.tsx";

/** Lists the user's packs, including those that the gallery no longer shows. */
export function OwnPacks(): ReactNode {
  const { data: packs, error, refetch } = useQuery(useTRPC().registry.own.queryOptions());
  if (error) return <Failed error={error} onRetry={refetch} />;
  if (!packs?.length) return null;
  return (
    <Panel title="Your packs" className="gap-4 p-5">
      <ul className="grid grid-cols-1 gap-2">
        {packs.map((pack) => (
          <li key={pack.name} className="well wrap-anywhere flex flex-wrap items-center gap-2 px-3 py-2 text-sm">
            <Link href={`/packs/${pack.name}?version=${pack.version}`} prefetch={false} className="py-1 underline">
              {pack.name} {pack.version}
            </Link>
            <StatusBadges {...pack} />
            <Rejection {...pack} />
          </li>
        ))}
      </ul>
    </Panel>
  );
}
