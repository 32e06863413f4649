"use client";

import { useInfiniteQuery, useQuery } from "@tanstack/react-query";
import { Activity } from "lucide-react";
import type { ReactNode } from "react";
import { useTRPC } from "#api/trpc.tsx";
import { LinkButton } from "#ui/button.tsx";
import { Empty } from "#ui/states.tsx";
import { DataTable } from "../parts/data-table.tsx";
import { counted } from "../parts/format.ts";
import { BY_NEXT, Loaded, MoreButton } from "../parts/loaded.tsx";
import { Page, Section } from "../parts/page.tsx";
import { When } from "../parts/when.tsx";
import { BenchButton } from "../releases/benching.tsx";
import { useWorkspace } from "../workspace/workspace.ts";
import { ReleaseAge } from "./release-age.tsx";

const FRESH = { refetchInterval: 5000 };

export function TablesPage(): ReactNode {
  const { live } = useWorkspace();
  const trpc = useTRPC();
  const tables = useInfiniteQuery(trpc.console.insights.tables.infiniteQueryOptions({}, { ...BY_NEXT, ...FRESH }));
  const counts = useQuery(trpc.console.insights.tableCounts.queryOptions(undefined, FRESH)).data;
  const total = Object.values(counts ?? {}).reduce((sum, count) => sum + count, 0);
  return (
    <Page title="Live tables" actions={<BenchButton />}>
      <Section
        title="Open tables"
        about={
          counts &&
          `${counted(total, "table")}, ${total - (counts[live.release] ?? 0)} of them not on the live release.`
        }
        flush
      >
        <Loaded query={tables}>
          {({ pages }) => (
            <DataTable
              label="Open tables"
              rows={pages.flatMap((page) => page.tables)}
              keyOf={({ id }) => id}
              empty={
                <Empty title="No tables are open" icon={<Activity />}>
                  Previews and trials are not listed.
                </Empty>
              }
              columns={[
                { title: "Host", className: "font-medium", cell: ({ host }) => host },
                {
                  title: "Game",
                  className: "whitespace-nowrap",
                  cell: ({ game, mode, profile }) => `${game}, ${mode === "free" ? "free play" : profile}`,
                },
                {
                  title: "State",
                  className: "whitespace-nowrap text-muted max-sm:hidden",
                  cell: ({ summary }) => summary,
                },
                { title: "Release", cell: ({ release }) => <ReleaseAge release={release} /> },
                { title: "Players", figure: true, className: "max-sm:hidden", cell: ({ players }) => players },
                {
                  title: "Active",
                  figure: true,
                  className: "max-sm:hidden",
                  cell: ({ activeAt }) => <When at={activeAt} />,
                },
                {
                  title: "Watch",
                  untitled: true,
                  figure: true,
                  cell: ({ id }) => (
                    <LinkButton size="sm" prefetch={false} href={`/table/${id}`}>
                      Watch
                    </LinkButton>
                  ),
                },
              ]}
            />
          )}
        </Loaded>
        <MoreButton query={tables} />
      </Section>
    </Page>
  );
}
