"use client";

import { isModeId } from "@boxman/engine";
import { useParams, useRouter, useSearchParams } from "next/navigation";
import type { ReactNode } from "react";
import { api } from "#api/client.ts";
import { PageHeading } from "#front/page-heading.tsx";
import { hostTable } from "#table/room/open-table.ts";
import { Button } from "#ui/button.tsx";
import { Problem } from "#ui/states.tsx";
import { useHydrated } from "#ui/use-hydrated.ts";
import { useTask } from "#ui/use-task.ts";

/** The page that a preview's link opens. Players load it, so it imports nothing from the rest of the console. */
export function PreviewStart(): ReactNode {
  const { release } = useParams<{ release: string }>();
  const { game = "", profile, rules } = Object.fromEntries(useSearchParams());
  const router = useRouter();
  const task = useTask();
  const waiting = { disabled: !useHydrated(), "aria-disabled": task.busy };
  const open = (mode: "run" | "free") => async (): Promise<void> => {
    router.push(await hostTable(api.preview.open.mutate, { release, game, profile, rules, mode }));
  };
  return (
    <div className="mx-auto grid max-w-md gap-5 py-16">
      <PageHeading
        title="A preview"
        lead={`A designer’s draft of ${game}, at a private table. Nothing played here is ranked.`}
      />
      <div className="flex gap-3">
        <Button variant="primary" size="lg" className="flex-1" {...waiting} onClick={task.handler(open("run"))}>
          Start a run
        </Button>
        {!isModeId(profile ?? "") && (
          <Button size="lg" className="px-5! text-lg!" {...waiting} onClick={task.handler(open("free"))}>
            Free play
          </Button>
        )}
      </div>
      <Problem>{task.error}</Problem>
    </div>
  );
}
