import type { ProductDef } from "@boxman/engine";
import { DEFAULT_PROFILE } from "@boxman/server/editing";
import { Dices, FlaskConical } from "lucide-react";
import { useRouter } from "next/navigation";
import type { ReactNode } from "react";
import { api } from "#api/client.ts";
import { TaskButton } from "../parts/controls.tsx";
import { USUAL_RUNS } from "../preview/run-count.tsx";
import { useWorkspace } from "../workspace/workspace.ts";

/** Buttons that take a product from the editor to a private table, or to a simulation of the draft against live. */
export function TryOut({ product: { game, mode } }: { readonly product: ProductDef }): ReactNode {
  const { session, href } = useWorkspace();
  const router = useRouter();
  const scope = { game, profile: mode ?? DEFAULT_PROFILE };
  const play = async (): Promise<void> => {
    const release = await api.console.lab.storePreview.mutate({ draft: await session.saved() });
    router.push(`/preview/${release}?${new URLSearchParams(scope)}`);
  };
  const measure = async (): Promise<void> => {
    const job = await api.console.lab.simulate.mutate({ ...scope, draft: await session.saved(), runs: USUAL_RUNS });
    router.push(href("preview", { ...scope, job }));
  };
  return (
    <div className="flex flex-wrap justify-center gap-2">
      <TaskButton size="sm" work={play}>
        <Dices /> Play it
      </TaskButton>
      <TaskButton size="sm" work={measure}>
        <FlaskConical /> Measure in runs
      </TaskButton>
    </div>
  );
}
