import type { PositionView } from "@boxman/craps";
import clsx from "clsx";
import { ChevronsUp, Power, X } from "lucide-react";
import type { ReactNode } from "react";
import { money } from "#table/pieces/money.ts";
import { Panel } from "#table/pieces/panel.tsx";
import { MoveButton } from "#table/play/move-button.tsx";
import { findMove } from "#table/play/moves.ts";
import { Scroller } from "#ui/scroller.tsx";
import { useCraps } from "../use-craps.ts";
import { KEEP } from "./kept.ts";

const SMALL = { variant: "ghost", size: "sm", className: "size-7! min-w-0! px-0!" } as const;

function Position({ position: { betId, stake, working } }: { readonly position: PositionView }): ReactNode {
  const { moves, bet } = useCraps();
  const name = bet(betId)?.name;
  const call = findMove(moves, "SET_WORKING", { betId });
  const takeDown = findMove(moves, "REMOVE_BET", { betId });
  return (
    <li className="flex min-h-7 items-center gap-1 text-sm">
      <span className={clsx("min-w-0 flex-1 wrap-anywhere", !working && "text-muted")}>
        {name}
        {!working && " (off)"}
      </span>
      <span className="font-display text-brass">{money(stake, 1e5)}</span>
      {takeDown && (
        <span className="flex w-21 justify-end">
          <MoveButton {...SMALL} move={call} aria-label={call?.label}>
            <Power className={working ? "text-good" : "text-muted"} />
          </MoveButton>
          <MoveButton
            {...SMALL}
            move={findMove(moves, "PLACE_BET", { betId })}
            amount={stake}
            fields={KEEP}
            aria-label={`Press ${name}`}
          >
            <ChevronsUp />
          </MoveButton>
          <MoveButton {...SMALL} move={takeDown} aria-label={takeDown.label}>
            <X />
          </MoveButton>
        </span>
      )}
    </li>
  );
}

export function Positions({ className }: { readonly className?: string }): ReactNode {
  const { bettor, view } = useCraps();
  const { min, max } = view.limits;
  const limits = (
    <p className="text-muted text-xs">
      {max === null ? `Minimum ${money(min)}` : `Limits ${money(min, 1e5)} to ${money(max, 1e5)}`}
    </p>
  );
  return (
    <Panel title="Bets" aside={limits} className={className}>
      <Scroller>
        {!bettor?.positions.length && <p className="text-muted text-sm">Nothing is on the layout.</p>}
        <ul>
          {bettor?.positions.map((position) => (
            <Position key={position.betId} position={position} />
          ))}
        </ul>
      </Scroller>
    </Panel>
  );
}
