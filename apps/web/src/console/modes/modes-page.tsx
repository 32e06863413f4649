"use client";

import { Flag } from "lucide-react";
import type { ReactNode } from "react";
import { Empty } from "#ui/states.tsx";
import { useGameChoice } from "../parts/scope.tsx";
import { RowPage } from "../rows/row-page.tsx";
import { ownFirst } from "../workspace/values.ts";
import { useWorkspace } from "../workspace/workspace.ts";
import { ModeDialog } from "./mode-dialog.tsx";
import { ModeSection } from "./mode-section.tsx";

export function ModesPage(): ReactNode {
  const [game, picker] = useGameChoice();
  const modes = useWorkspace().catalog.modes.filter((mode) => mode.game === game.id && !mode.event);
  return (
    <RowPage title="Modes" create="New mode" picker={picker} dialog={(onClose) => <ModeDialog onClose={onClose} />}>
      {modes.length === 0 && (
        <Empty title={`${game.name} has no modes yet`} icon={<Flag />}>
          A mode is a deck, a stake or a challenge. Start a new one, or add a pack that has some.
        </Empty>
      )}
      {ownFirst(modes).map((mode) => (
        <ModeSection key={mode.id} mode={mode} />
      ))}
    </RowPage>
  );
}
