import { ChevronsUp, Repeat, Undo2 } from "lucide-react";
import type { ReactNode } from "react";
import { useShortcuts } from "#table/play/shortcuts.ts";
import { Button } from "#ui/button.tsx";
import { toast } from "#ui/toast.tsx";
import { Tooltip } from "#ui/tooltip.tsx";
import { useTask } from "#ui/use-task.ts";
import { useCraps } from "../use-craps.ts";
import { fullOdds, repeatBets, takeAllDown } from "./sweeps.ts";

const SWEEPS = [
  {
    key: "b",
    label: "Repeat",
    icon: <Repeat />,
    plan: repeatBets,
    does: "Put back the bets that the dice last took down.",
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
    label: "Take down",
    icon: <Undo2 />,
    plan: takeAllDown,
    does: "Take down every bet that may come down.",
    idle: "No bet of yours can come down just now.",
  },
];

function SweepButton({
  sweep: { key, label, icon, plan, does, idle },
}: {
  readonly sweep: (typeof SWEEPS)[number];
}): ReactNode {
  const table = useCraps();
  const task = useTask();
  const actions = plan(table);
  const sweep = task.handler(async () =>
    actions.length > 0 ? Promise.all(actions.map((action) => table.send(action))) : toast(idle, "bad"),
  );
  useShortcuts({ [key]: sweep });
  return (
    <Tooltip content={actions.length > 0 ? does : idle}>
      <Button aria-disabled={actions.length === 0} className="max-xl:px-2.5!" onClick={sweep}>
        {icon}
        <span className="max-xl:sr-only">{label}</span>
      </Button>
    </Tooltip>
  );
}

export function SweepButtons(): ReactNode {
  return (
    <div className="flex gap-1 wide:gap-2">
      {SWEEPS.map((sweep) => (
        <SweepButton key={sweep.key} sweep={sweep} />
      ))}
    </div>
  );
}
