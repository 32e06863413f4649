import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { api } from "#api/client.ts";
import { useTRPC } from "#api/trpc.tsx";
import { TaskButton } from "../parts/controls.tsx";
import { Loaded } from "../parts/loaded.tsx";
import { Section } from "../parts/page.tsx";

export function ApprovalSetting(): ReactNode {
  const query = useQuery(useTRPC().console.review.required.queryOptions());
  const set = (required: boolean): Promise<unknown> =>
    api.console.review.setRequired.mutate({ required }).then(() => query.refetch());
  return (
    <Section title="Approval">
      <Loaded query={query}>
        {(required) => (
          <div className="flex flex-wrap items-center justify-between gap-3">
            <p>
              {required
                ? "No draft goes out until a designer who did not write it has approved it."
                : "A designer can publish a draft that nobody else has seen."}
            </p>
            <TaskButton work={() => set(!required)}>
              {required ? "Stop requiring approval" : "Require approval"}
            </TaskButton>
          </div>
        )}
      </Loaded>
    </Section>
  );
}
