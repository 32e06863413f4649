"use client";

import { useInfiniteQuery, useQuery } from "@tanstack/react-query";
import Link from "next/link";
import type { ReactNode } from "react";
import { useTRPC } from "#api/trpc.tsx";
import { LaunchList } from "../launches/launch-list.tsx";
import { DataTable } from "../parts/data-table.tsx";
import { whole } from "../parts/format.ts";
import { BY_NEXT, Loaded, MoreButton } from "../parts/loaded.tsx";
import { Page, Section } from "../parts/page.tsx";
import { When } from "../parts/when.tsx";
import { useWorkspace } from "../workspace/workspace.ts";
import { BenchButton, Benchings } from "./benching.tsx";
import { RollBack } from "./roll-back.tsx";
import { UpgradeSection } from "./upgrade-section.tsx";

export function ReleasesPage(): ReactNode {
  const { href } = useWorkspace();
  const trpc = useTRPC();
  const history = useInfiniteQuery(trpc.console.releases.history.infiniteQueryOptions({}, BY_NEXT));
  const tables = useQuery(trpc.console.insights.tableCounts.queryOptions()).data;
  return (
    <Page title="Releases" actions={<BenchButton />}>
      <Benchings />
      <UpgradeSection />
      <LaunchList about="Rolling back stops these." />
      <Section title="History" about="A table keeps the release that it was opened on." flush>
        <Loaded query={history}>
          {({ pages }) => {
            const rows = pages.flatMap((page) => page.publications);
            return (
              <DataTable
                label="Releases"
                rows={rows}
                keyOf={({ number }) => number}
                columns={[
                  {
                    title: "Release",
                    className: "w-full max-w-0",
                    cell: ({ number, note }) => (
                      <Link href={href(`releases/${number}`)} className="block truncate py-1">
                        <span className="mr-3 font-semibold">{number}</span> {note}
                      </Link>
                    ),
                  },
                  {
                    title: "Author",
                    className: "whitespace-nowrap max-sm:hidden",
                    cell: ({ author }) => author ?? "Boxman",
                  },
                  {
                    title: "Open tables",
                    figure: true,
                    className: "max-sm:hidden",
                    // A rollback lists a release twice, so show its count of tables only on the newer row.
                    cell: (row) =>
                      tables &&
                      rows.find(({ release }) => release === row.release) === row &&
                      whole(tables[row.release] ?? 0),
                  },
                  { title: "Published", figure: true, className: "max-sm:hidden", cell: ({ at }) => <When at={at} /> },
                  { title: "State", untitled: true, figure: true, cell: (row) => <RollBack publication={row} /> },
                ]}
              />
            );
          }}
        </Loaded>
        <MoreButton query={history} />
      </Section>
    </Page>
  );
}
