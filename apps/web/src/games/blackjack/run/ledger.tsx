import { CONSEQUENCE_TEXTS, dueText, type GoalView, type PositionView } from "@boxman/blackjack";
import { countOf } from "@boxman/engine";
import clsx from "clsx";
import { Check } from "lucide-react";
import type { ReactNode } from "react";
import { CardIcon } from "#cards/card-art.tsx";
import { ActingRule } from "#table/build/acting-rule.tsx";
import { RuleFace } from "#table/build/rule-face.tsx";
import { money } from "#table/pieces/money.ts";
import { Panel } from "#table/pieces/panel.tsx";
import { MoveButton } from "#table/play/move-button.tsx";
import { findMove } from "#table/play/moves.ts";
import { Popover } from "#ui/popover.tsx";
import { useBlackjack } from "../use-blackjack.ts";

export function HouseRules(): ReactNode {
  return useBlackjack().view.houseRules.map((rule) => (
    <ActingRule key={rule.id} id={rule.id}>
      <RuleFace rule={rule} heading={rule.silenced ? "Silenced this round" : "House rule"} coming={rule.silenced} />
    </ActingRule>
  ));
}

function Position({ position }: { readonly position: PositionView }): ReactNode {
  const { moves } = useBlackjack();
  const { uid, name, text, principal, roundsLeft, loan, record } = position;
  const row = (
    <button type="button" className="well flex w-full items-center gap-2 px-2 py-1.5 text-left hover:bg-hover">
      <CardIcon card={position} otherwise="bank" className="text-2xl text-brass" />
      <span className="grid min-w-0 flex-1">
        <span className="wrap-anywhere font-display leading-tight">{name}</span>
        <span className={clsx("text-xs first-letter:uppercase", loan && roundsLeft <= 1 ? "text-bad" : "text-muted")}>
          {dueText(roundsLeft)}
        </span>
      </span>
      <span className={clsx("font-display text-lg", loan ? "text-bad" : "text-good")}>
        {loan ? `−${money(loan.owed, 1e6)}` : money(principal, 1e6)}
      </span>
    </button>
  );
  return (
    <li className="animate-rise">
      <Popover label={name} trigger={row}>
        <div className="grid w-64 gap-2 text-sm">
          <p>{text}</p>
          <p className="text-muted">
            {loan && `You borrowed ${money(principal)}. If you cannot pay, ${CONSEQUENCE_TEXTS[loan.consequence]}.`}
            {record &&
              `Since you opened it: ${record.wins} won, ${record.losses} lost, ${countOf(record.naturals, "natural")} paid.`}
          </p>
          <MoveButton
            size="sm"
            className="h-auto! min-h-8 whitespace-normal"
            move={findMove(moves, "CLOSE_POSITION", { uid })}
          />
        </div>
      </Popover>
    </li>
  );
}

export function Positions(): ReactNode {
  const { positions } = useBlackjack().view;
  if (positions.length === 0) return null;
  return (
    <Panel title="At the bank">
      <ul className="grid gap-1.5">
        {positions.map((position) => (
          <Position key={position.uid} position={position} />
        ))}
      </ul>
    </Panel>
  );
}

export function SideGoals({ goals }: { readonly goals: readonly GoalView[] }): ReactNode {
  if (goals.length === 0) return null;
  return (
    <Panel title="Side goals">
      <ul className="grid gap-2 text-[13px]">
        {goals.map(({ id, name, text, progress, target, met, reward }) => (
          <li key={id} className="flex items-center gap-2">
            <span className={clsx("flex-1 leading-tight", met && "text-muted line-through")}>
              <span className="block font-display">{name}</span>
              {text}
            </span>
            {met ? (
              <Check role="img" aria-label="Paid" className="size-4 text-good" />
            ) : (
              <>
                <span className="text-muted">{`${money(progress, 1e4)}/${money(target, 1e4)}`}</span>
                <span className="font-display text-brass">+{money(reward, 1e5)}</span>
              </>
            )}
          </li>
        ))}
      </ul>
    </Panel>
  );
}
