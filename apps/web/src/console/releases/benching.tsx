import { useQuery, useQueryClient } from "@tanstack/react-query";
import { OctagonX } from "lucide-react";
import { type ReactNode, useState } from "react";
import { api } from "#api/client.ts";
import { useTRPC } from "#api/trpc.tsx";
import { Button } from "#ui/button.tsx";
import { Field, Input, Select } from "#ui/field.tsx";
import { toast } from "#ui/toast.tsx";
import { FormDialog, TaskButton } from "../parts/controls.tsx";
import { DataTable } from "../parts/data-table.tsx";
import { Loaded } from "../parts/loaded.tsx";
import { Section } from "../parts/page.tsx";
import { RowName } from "../parts/row-name.tsx";
import { When } from "../parts/when.tsx";

import { useMayPublish, useWorkspace } from "../workspace/workspace.ts";

function useRefresh(): () => Promise<void> {
  const queries = useQueryClient();
  const filter = useTRPC().console.releases.benchings.pathFilter();
  return () => queries.invalidateQueries(filter);
}

export function useBenched(id: string): boolean {
  const { data = [] } = useQuery(useTRPC().console.releases.benchings.queryOptions());
  return data.some(({ product }) => product === id);
}

/** Opens the emergency stop. If no product is given, the dialog asks for one. */
export function BenchButton({ product, size }: { readonly product?: string; readonly size?: "sm" }): ReactNode {
  const { games } = useWorkspace();
  const [open, setOpen] = useState(false);
  const refresh = useRefresh();
  const benchable = useQuery(
    useTRPC().console.releases.benchable.queryOptions(undefined, { enabled: open && !product, staleTime: 0 }),
  );
  const rows = (benchable.data ?? []).toSorted((a, b) => a.name.localeCompare(b.name));
  const bench = async (value: (name: string) => string): Promise<void> => {
    await api.console.releases.bench.mutate({ product: value("product"), reason: value("reason") });
    await refresh();
    toast(`${value("product")} is benched at every table.`, "good");
  };
  if (!useMayPublish()) return null;
  return (
    <>
      <Button size={size} onClick={() => setOpen(true)}>
        <OctagonX className="text-bad" /> {product ? "Bench" : "Bench a product or rule"}
      </Button>
      {open && (
        <FormDialog
          title="Bench at every table"
          description="For an emergency. It takes effect now, on every release, and a product’s owners are refunded."
          action="Bench it"
          danger
          onSubmit={bench}
          onClose={() => setOpen(false)}
        >
          <Field label="Reason">
            <Input name="reason" required maxLength={200} />
          </Field>
          <Field label="Product or rule" error={benchable.error?.message}>
            {product ? (
              <Input name="product" value={product} readOnly />
            ) : (
              <Select name="product" required defaultValue="">
                <option value="">{benchable.isPending ? "Loading…" : "Choose one"}</option>
                {games.flatMap((game) =>
                  (["product", "rule"] as const).map((kind) => (
                    <optgroup key={game.id + kind} label={`${game.name} ${kind}s`}>
                      {rows
                        .filter((row) => row.game === game.id && row.kind === kind)
                        .map(({ id, name }) => (
                          <option key={id} value={id}>
                            {name} ({id})
                          </option>
                        ))}
                    </optgroup>
                  )),
                )}
              </Select>
            )}
          </Field>
        </FormDialog>
      )}
    </>
  );
}

export function Benchings(): ReactNode {
  const benchings = useQuery(useTRPC().console.releases.benchings.queryOptions());
  const refresh = useRefresh();
  const mayPublish = useMayPublish();
  if (benchings.data?.length === 0 || benchings.isPending) return null;
  return (
    <Section title="Benched at every table" about="Lifting one lets new tables have it again." flush>
      <Loaded query={benchings}>
        {(rows) => (
          <DataTable
            label="Benched products"
            rows={rows}
            keyOf={({ product }) => product}
            columns={[
              { title: "Product or rule", cell: ({ product }) => <RowName id={product} /> },
              { title: "Reason", cell: ({ reason }) => reason },
              { title: "Since", figure: true, cell: ({ at }) => <When at={at} /> },
              mayPublish && {
                title: "Lift",
                untitled: true,
                figure: true,
                cell: ({ product }) => (
                  <TaskButton size="sm" work={() => api.console.releases.unbench.mutate({ product }).then(refresh)}>
                    Lift
                  </TaskButton>
                ),
              },
            ]}
          />
        )}
      </Loaded>
    </Section>
  );
}
