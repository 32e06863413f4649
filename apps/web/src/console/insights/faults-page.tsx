"use client";

import { useQuery } from "@tanstack/react-query";
import { ShieldCheck } from "lucide-react";
import type { ReactNode } from "react";
import { useTRPC } from "#api/trpc.tsx";
import { LinkButton } from "#ui/button.tsx";
import { Empty } from "#ui/states.tsx";
import { DataTable } from "../parts/data-table.tsx";
import { Loaded } from "../parts/loaded.tsx";
import { Page, Section } from "../parts/page.tsx";
import { RowName } from "../parts/row-name.tsx";
import { When } from "../parts/when.tsx";
import { BenchButton, Benchings } from "../releases/benching.tsx";

export function FaultsPage(): ReactNode {
  const faults = useQuery(useTRPC().console.insights.faults.queryOptions());
  return (
    <Page title="Faults" actions={<BenchButton />}>
      <Benchings />
      <Section
        title="Latest faults"
        about="Each was benched and refunded at its table. A replay opens once its table has closed."
        flush
      >
        <Loaded query={faults}>
          {(rows) => (
            <DataTable
              label="Faults"
              rows={rows}
              keyOf={({ table, product }) => table + product}
              empty={<Empty title="No product has faulted at a live table" icon={<ShieldCheck />} />}
              columns={[
                { title: "Product", cell: ({ product }) => <RowName id={product} /> },
                {
                  title: "Fault",
                  className: "min-w-64",
                  cell: ({ code, hook, message }) => (
                    <>
                      <p className="font-mono text-bad text-xs">
                        {code} in {hook}
                      </p>
                      <p className="line-clamp-3 text-muted text-xs [overflow-wrap:anywhere]">{message}</p>
                    </>
                  ),
                },
                { title: "Action", figure: true, cell: ({ seq }) => seq },
                { title: "When", figure: true, cell: ({ at }) => <When at={at} /> },
                {
                  title: "Replay",
                  untitled: true,
                  figure: true,
                  cell: ({ table, seq, replayable }) => (
                    <LinkButton
                      size="sm"
                      prefetch={false}
                      href={replayable ? `/replay/${table}?entry=${seq}` : `/table/${table}`}
                    >
                      {replayable ? "Replay" : "Still open: watch"}
                    </LinkButton>
                  ),
                },
              ]}
            />
          )}
        </Loaded>
      </Section>
    </Page>
  );
}
