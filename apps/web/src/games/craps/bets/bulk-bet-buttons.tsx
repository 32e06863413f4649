import { ChevronsUp, Repeat, Undo2 } from "lucide-react";
import type { ReactNode } from "react";
import { ToolButton } from "#table/pieces/tool-button.tsx";
import { useShortcuts } from "#table/play/shortcuts.ts";
import { toast } from "#ui/toast.tsx";
import { Tooltip } from "#ui/tooltip.tsx";
import { useTask } from "#ui/use-task.ts";
import { useCraps } from "../use-craps.ts";
import { fullOdds, repeatBets, takeAllDown } from "./bulk-bets.ts";

const BULK_BETS = [
  {
    key: "b",
    label: "Repeat",
    icon: <Repeat />,
    plan: repeatBets,
    does: "Put your kept bets back without rolling.",
    idle: "There is no bet to repeat just now.",
  },
  {
    key: "f",
    label: "Full odds",
    icon: <ChevronsUp />,
    plan: fullOdds,
    does: "Take all the odds that your bets allow.",
    idle: "No bet of yours can take more odds just now.",
  },
  {
    key: "x",
    label: "Clear",
    icon: <Undo2 />,
    plan: takeAllDown,
    does: "Take down every bet that may come down, and keep none up.",
    idle: "No bet of yours can come down just now.",
  },
];

function BulkBetButton({
  bulkBet: { key, label, icon, plan, does, idle },
  highlight,
}: {
  readonly highlight: boolean;
  readonly bulkBet: (typeof BULK_BETS)[number];
}): ReactNode {
  const table = useCraps();
  const task = useTask();
  const actions = plan(table);
  const bulkBet = task.handler(async () =>
    actions.length > 0 ? Promise.all(actions.map((action) => table.send(action))) : toast(idle, "bad"),
  );
  useShortcuts({ [key]: bulkBet });
  return (
    <Tooltip content={actions.length > 0 ? does : idle}>
      <ToolButton
        icon={icon}
        variant={highlight ? "primary" : "secondary"}
        aria-disabled={actions.length === 0}
        onClick={bulkBet}
      >
        {label}
      </ToolButton>
    </Tooltip>
  );
}

export function BulkBetButtons({ highlight }: { readonly highlight: string | undefined }): ReactNode {
  return (
    <div className="flex gap-1 xl:gap-1.5">
      {BULK_BETS.map((bulkBet) => (
        <BulkBetButton key={bulkBet.key} bulkBet={bulkBet} highlight={highlight === bulkBet.label.toLowerCase()} />
      ))}
    </div>
  );
}
