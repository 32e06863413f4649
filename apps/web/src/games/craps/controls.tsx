import clsx from "clsx";
import { Store as Storefront, TrendingUp } from "lucide-react";
import { type ReactNode, useEffect, useState } from "react";
import { ChequeRack, type Rack } from "#table/pieces/cheque-rack.tsx";
import { money } from "#table/pieces/money.ts";
import { ToolButton } from "#table/pieces/tool-button.tsx";
import { MoveButton, usePlay } from "#table/play/move-button.tsx";
import { findMove } from "#table/play/moves.ts";
import { useShortcuts } from "#table/play/shortcuts.ts";
import { Button } from "#ui/button.tsx";
import { Select } from "#ui/field.tsx";
import { BulkBetButtons } from "./bets/bulk-bet-buttons.tsx";
import { KEPT_LINE } from "./bets/kept-strip.tsx";
import { useTurn } from "./bets/turn.ts";
import { ThrowPad } from "./dice/throw-pad.tsx";
import { Training } from "./dice/training.tsx";
import { Levels } from "./run/levels.tsx";
import { DiceMenu } from "./seats/dice-menu.tsx";
import { followed, useCraps } from "./use-craps.ts";

const OVERDUE_MS = 1500;
const MAIN = "w-20 min-w-0 flex-1 px-2! low:h-11! sm:max-w-56";

/** Lets a spectator choose which bettor to follow. It takes the place of the controls. */
export function Following(): ReactNode {
  const { view, bettor } = useCraps();
  const bettors = view.seats.filter(({ role }) => role === "bettor");
  if (bettors.length < 2) return null;
  return (
    <Select
      aria-label="Bettor to follow"
      className="justify-self-center"
      value={bettor?.id}
      onChange={(event) => followed.set(event.target.value)}
    >
      {bettors.map(({ id }) => (
        <option key={id} value={id}>
          Following {id}
        </option>
      ))}
    </Select>
  );
}

/** Says whether something has lasted longer than the server should need to deal with it. */
function useOverdue(waiting: boolean): boolean {
  const [overdue, setOverdue] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setOverdue(waiting), waiting ? OVERDUE_MS : 0);
    return () => clearTimeout(timer);
  }, [waiting]);
  return waiting && overdue;
}

interface ControlsProps {
  readonly rack: Rack;
  /** Names the button that the tip points to. */
  readonly highlight: string | undefined;
  /** Says whether the shop is in view. It is undefined when there is no shop. */
  readonly shopping: boolean | undefined;
  readonly onShopping: (shopping: boolean) => void;
}

export function Controls({ rack, highlight, shopping, onShopping }: ControlsProps): ReactNode {
  const { view, moves } = useCraps();
  const { staking, prepared, play } = useTurn();
  const playAlone = usePlay();
  const [levelling, setLevelling] = useState(false);
  const hasDice = view.seats.some(({ id, owner }) => id === view.shooter && owner === view.you);
  const roll = hasDice ? prepared(findMove(moves, "ROLL")) : undefined;
  const between = view.phase === "ended";
  const overdue = useOverdue(between);
  const leaving = between && (shopping !== undefined || overdue);
  const main = leaving ? findMove(moves, "START_ROUND") : (roll ?? prepared(findMove(moves, "READY")));
  const stakes = !leaving && main?.enabled ? staking : 0;
  const press = (): unknown => (leaving ? playAlone(main) : play(main));
  const awaited = main?.enabled && view.stall?.players.includes(view.you ?? "");
  const browsing = shopping && !between;
  useShortcuts({ r: () => (browsing ? onShopping(false) : press()) });
  return (
    <div className="flex flex-wrap items-center justify-between gap-x-0.5 gap-y-2 low:gap-1.5 low:gap-x-1 wide:gap-x-3">
      {!shopping && <ChequeRack rack={rack} />}
      {!shopping && <BulkBetButtons highlight={highlight} />}
      <div className="flex grow items-center justify-end gap-1 max-sm:w-full low:contents xl:gap-1.5">
        {shopping === false && (
          <ToolButton icon={<Storefront />} variant="primary" onClick={() => onShopping(true)}>
            Shop
          </ToolButton>
        )}
        {view.run && (
          <ToolButton
            icon={<TrendingUp />}
            variant={highlight === "levels" ? "primary" : "secondary"}
            onClick={() => setLevelling(true)}
          >
            Levels
          </ToolButton>
        )}
        <DiceMenu />
        {!shopping && (!view.run || view.skills.length > 0) && <Training />}
        {!shopping && <ThrowPad roll={roll} />}
        {browsing ? (
          <Button
            variant="primary"
            size="lg"
            className={clsx(MAIN, "whitespace-normal text-lg! leading-none", highlight === "leave" && "highlight")}
            onClick={() => onShopping(false)}
          >
            Back to the table
          </Button>
        ) : (
          <MoveButton
            move={main}
            variant={main === roll ? "danger" : "primary"}
            size="lg"
            className={clsx(
              MAIN,
              main !== roll && "wrap-anywhere whitespace-normal text-lg! leading-none low:text-sm!",
              (highlight === "roll" || highlight === "leave" || awaited) && "highlight",
              stakes > 0 && "flex-col gap-0! leading-none",
            )}
            aria-describedby={stakes > 0 ? KEPT_LINE : undefined}
            onClick={press}
          >
            {main?.label}
            {stakes > 0 && (
              <span aria-hidden className="font-medium font-sans text-[11px] leading-tight wide:text-xs">
                stakes {money(stakes, 1e4)}
              </span>
            )}
          </MoveButton>
        )}
      </div>
      {levelling && <Levels onClose={() => setLevelling(false)} />}
    </div>
  );
}
