"use client";

import type { ModeDef } from "@boxman/engine";
import { PartyPopper } from "lucide-react";
import type { ReactNode } from "react";
import { Empty } from "#ui/states.tsx";
import { ModeDialog } from "../modes/mode-dialog.tsx";
import { ModeSection } from "../modes/mode-section.tsx";
import { RowPage } from "../rows/row-page.tsx";
import { useWorkspace } from "../workspace/workspace.ts";
import { DailySection, SeasonsSection } from "./board-sections.tsx";

export function EventsPage(): ReactNode {
  const startOf = ({ event }: ModeDef): number => Date.parse(event?.starts ?? "");
  const events = useWorkspace()
    .catalog.modes.filter(({ event }) => event)
    .toSorted((a, b) => startOf(b) - startOf(a));
  return (
    <RowPage title="Events" create="New event" dialog={(onClose) => <ModeDialog isEvent onClose={onClose} />}>
      {events.length === 0 && (
        <Empty title="There are no events yet" icon={<PartyPopper />}>
          An event is a mode with a start, an end and a board of its own. It is on the front page while it runs.
        </Empty>
      )}
      {events.map((mode) => (
        <ModeSection key={mode.id} mode={mode} />
      ))}
      <div className="grid grid-cols-1 items-start gap-5 wide:grid-cols-2">
        <DailySection />
        <SeasonsSection />
      </div>
    </RowPage>
  );
}
