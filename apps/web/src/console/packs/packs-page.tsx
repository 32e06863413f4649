"use client";

import { fieldPath } from "@boxman/server/editing";
import { useQuery } from "@tanstack/react-query";
import { Inbox } from "lucide-react";
import Link from "next/link";
import type { ReactNode } from "react";
import { useTRPC } from "#api/trpc.tsx";
import { Badge } from "#ui/badge.tsx";
import { Button } from "#ui/button.tsx";
import { Segmented } from "#ui/segmented.tsx";
import { Empty } from "#ui/states.tsx";
import { useParam } from "#ui/use-param.ts";
import { DataTable } from "../parts/data-table.tsx";
import { Loaded } from "../parts/loaded.tsx";
import { Page, Section } from "../parts/page.tsx";
import { When } from "../parts/when.tsx";
import { useWorkspace } from "../workspace/workspace.ts";

const REVIEWS = [
  { value: "pending", label: "Waiting" },
  { value: "approved", label: "Approved" },
  { value: "rejected", label: "Rejected" },
] as const;

export function PacksPage(): ReactNode {
  const { catalog, draft, href, set } = useWorkspace();
  const [wanted, setReview] = useParam("review", "pending");
  const { value: review, label } = REVIEWS.find(({ value }) => value === wanted) ?? REVIEWS[0];
  const queue = useQuery(useTRPC().console.packs.queue.queryOptions({ review }));
  const link = (name: string, version: string): ReactNode => (
    <Link href={href(`packs/${name}/${encodeURIComponent(version)}`)} className="whitespace-nowrap font-medium">
      {name} <span className="font-normal text-muted">{version}</span>
    </Link>
  );
  return (
    <Page title="Packs" edits>
      <Section
        title="Review queue"
        about="A pack reaches public tables only through a release."
        actions={<Segmented label="Review" options={REVIEWS} value={review} onChange={setReview} />}
        flush
      >
        <Loaded query={queue}>
          {(rows) => (
            <DataTable
              label="Review queue"
              rows={rows}
              keyOf={({ hash }) => hash}
              empty={
                <Empty title={`No pack is ${label.toLowerCase()}`} icon={<Inbox />}>
                  Each version that a modder publishes arrives here.
                </Empty>
              }
              columns={[
                {
                  title: "Pack",
                  cell: ({ name, version, yanked }) => (
                    <>
                      {link(name, version)} {yanked && <Badge tone="bad">Yanked</Badge>}
                    </>
                  ),
                },
                {
                  title: "About",
                  className: "w-full max-w-0 truncate text-muted max-sm:hidden",
                  cell: ({ description }) => description,
                },
                { title: "Game", className: "max-sm:hidden", cell: ({ game }) => game },
                { title: "Author", className: "whitespace-nowrap", cell: ({ author }) => author },
                { title: "Published", figure: true, cell: ({ at }) => <When at={at} /> },
              ]}
            />
          )}
        </Loaded>
      </Section>
      <Section title={draft ? "In this draft" : "In the live release"} flush>
        <DataTable
          label="Packs in use"
          rows={catalog.packs}
          keyOf={({ name }) => name}
          columns={[
            {
              title: "Pack",
              cell: ({ name, version, origin }) =>
                origin === "registry" ? (
                  link(name, version)
                ) : (
                  <span className="whitespace-nowrap font-medium">{name}</span>
                ),
            },
            { title: "From", cell: ({ origin }) => <Badge>{origin === "console" ? "the console" : origin}</Badge> },
            {
              title: "Rows",
              figure: true,
              cell: ({ name }) => (
                <Link href={href("catalog", { pack: name })} className="p-1">
                  {[...catalog.rows.keys()].filter((id) => id.startsWith(`${name}/`)).length}
                </Link>
              ),
            },
            {
              title: "Remove",
              untitled: true,
              figure: true,
              cell: ({ name, origin }) =>
                origin === "registry" && (
                  <Button
                    size="sm"
                    aria-label={`Take out ${name}`}
                    onClick={() => set({ [fieldPath.pack(name)]: null })}
                  >
                    Take out
                  </Button>
                ),
            },
          ]}
        />
      </Section>
    </Page>
  );
}
