"use client";

import { isRecord } from "@boxman/engine";
import { type Edit, fieldAt } from "@boxman/server/editing";
import { useInfiniteQuery } from "@tanstack/react-query";
import { ScrollText } from "lucide-react";
import type { ReactNode } from "react";
import { useTRPC } from "#api/trpc.tsx";
import { Empty } from "#ui/states.tsx";
import { useParam } from "#ui/use-param.ts";
import { Code } from "../parts/code.tsx";
import { Picker } from "../parts/controls.tsx";
import { DataTable } from "../parts/data-table.tsx";
import { BY_NEXT, Loaded, MoreButton } from "../parts/loaded.tsx";
import { Page, Section } from "../parts/page.tsx";
import { When } from "../parts/when.tsx";

const AREAS = [
  ["draft", "Drafts"],
  ["release", "Releases"],
  ["product", "Benchings"],
  ["event", "Events"],
  ["daily", "Daily runs"],
  ["season", "Seasons"],
  ["pack", "Packs"],
  ["user", "People"],
  ["key", "Staff keys"],
  ["moderation", "Moderation"],
] as const;

/** These details mean nothing to a reader, so a summary leaves them out. The full entry still shows them. */
const HIDDEN_DETAILS = ["draft", "launch", "release", "releaseId", "hash", "count"];

function summariseEdit({ path, from, to }: Pick<Edit, "path"> & Partial<Edit>): string {
  const field = fieldAt(path);
  if (field?.kind === "value") return `${field.key} in ${field.profile}: ${from ?? "not set"} → ${to ?? "not set"}`;
  return `${to === null ? "removed" : "set"} ${path.replace(":", " ").replace(":", "/")}`;
}

function summarise(detail: Readonly<Record<string, unknown>>): string {
  const { edits, ...rest } = detail;
  const parts = Array.isArray(edits)
    ? edits.map(summariseEdit)
    : Object.entries(rest).flatMap(([name, value]) =>
        HIDDEN_DETAILS.includes(name) || !value || isRecord(value) ? [] : `${name}: ${value}`,
      );
  return parts.join(", ");
}

export function AuditPage(): ReactNode {
  const [area, setArea] = useParam("area");
  const log = useInfiniteQuery(useTRPC().console.people.audit.infiniteQueryOptions({ area }, BY_NEXT));
  return (
    <Page title="Audit log">
      <Section
        title="Every change"
        actions={<Picker label="Area" any="Everything" options={AREAS} value={area} onChange={setArea} />}
        flush
      >
        <Loaded query={log}>
          {({ pages }) => (
            <DataTable
              label="Audit log"
              wraps
              rows={pages.flatMap((page) => page.entries)}
              keyOf={({ id }) => id}
              empty={<Empty title="Nothing of this kind has happened yet" icon={<ScrollText />} />}
              columns={[
                { title: "When", cell: ({ at }) => <When at={at} /> },
                { title: "Who", className: "whitespace-nowrap font-medium", cell: ({ actor }) => actor ?? "Boxman" },
                { title: "Action", className: "font-mono text-xs", cell: ({ action }) => action },
                { title: "Subject", className: "max-w-56 truncate", cell: ({ subject }) => subject },
                {
                  title: "Detail",
                  className: "w-full sm:min-w-64 sm:max-w-0",
                  cell: ({ detail }) =>
                    summarise(detail) && (
                      <details>
                        <summary className="cursor-pointer truncate py-1 text-muted text-xs">
                          {summarise(detail)}
                        </summary>
                        <Code label="Detail" text={JSON.stringify(detail, null, 1)} />
                      </details>
                    ),
                },
              ]}
            />
          )}
        </Loaded>
        <MoreButton query={log} />
      </Section>
    </Page>
  );
}
