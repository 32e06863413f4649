import type { Move } from "@boxman/engine";
import { type ReactNode, useState } from "react";
import { AmountField } from "#table/pieces/amount-field.tsx";
import { ChequeKey, Cheques, chequeKey, DENOMINATIONS } from "#table/pieces/cheque.tsx";
import { money } from "#table/pieces/money.ts";
import { MoveButton, usePlay } from "#table/play/move-button.tsx";
import { findMove, fitAmount } from "#table/play/moves.ts";
import { useShortcuts } from "#table/play/shortcuts.ts";
import { playSound } from "#table/play/sound.ts";
import { Button } from "#ui/button.tsx";
import { useBlackjack } from "./use-blackjack.ts";

const CHEQUES = 4;
const SOUND_SHARE = 1 / 5;
const LIMIT = "max-lg:px-2! low:px-1! low:text-xs!";

/** Holds the bet that the player is putting together for the next deal. */
export interface Bet {
  readonly deal: Move | undefined;
  readonly amount: number | undefined;
  /** Sets the amount. If it is infinite, the bet follows the table's maximum as that rises. */
  want(amount: number): void;
}

export function useBet(): Bet {
  const { moves, view, seat } = useBlackjack();
  const deal = findMove(moves, "DEAL");
  const { maximum } = view.limits;
  const [chosen, setChosen] = useState(() =>
    // The minimum bet cannot reach a stage's target in time, so such a run opens with a sound one.
    view.run?.checkpoint && view.round === 1 && seat
      ? { amount: Math.floor(seat.bankroll * SOUND_SHARE), maximum }
      : undefined,
  );
  // Targets grow so fast that the same bet would soon be too small, so it grows with the limits.
  const wanted =
    chosen && (view.run?.checkpoint ? Math.round(chosen.amount * (maximum / chosen.maximum)) : chosen.amount);
  return {
    deal,
    amount: deal?.range && fitAmount(deal.range, wanted ?? Number(deal.action.amount)),
    want(amount) {
      setChosen({ amount, maximum });
      playSound("cheque");
    },
  };
}

/** Shows the controls for sizing a bet and dealing. `children` are placed beside the Deal button. */
export function Betting({
  bet: { deal, amount = 0, want },
  children,
}: {
  readonly bet: Bet;
  readonly children: ReactNode;
}): ReactNode {
  const { view, seat } = useBlackjack();
  const play = usePlay();
  const { minimum, maximum } = view.limits;
  const cheques = DENOMINATIONS.filter((value) => value <= Math.max(1, maximum - minimum)).slice(-CHEQUES);
  const add = (value: number): void => want(Math.min(maximum, amount + value));
  const most = (): void => want(Number.POSITIVE_INFINITY);
  useShortcuts({
    ...Object.fromEntries(cheques.map((value) => [chequeKey(value), () => add(value)])),
    0: () => want(0),
    9: most,
    b: () => play(deal, { amount }),
  });
  return (
    <div className="flex flex-wrap items-center justify-between gap-x-3 gap-y-1.5">
      {deal?.code === "INSUFFICIENT_FUNDS" && <p className="w-full text-center text-sm text-bad">{deal.reason}</p>}
      <fieldset aria-label="Bet" className="flex min-w-0 items-center justify-between gap-1 max-lg:w-full wide:gap-2">
        <Button className={LIMIT} aria-pressed={amount === deal?.range?.min} onClick={() => want(0)}>
          Min
        </Button>
        {cheques.map((value) => (
          <span key={value} className="relative flex">
            <button
              type="button"
              aria-label={`Add ${money(value, 1000)}`}
              aria-keyshortcuts={String(chequeKey(value))}
              data-repeatable
              className="rounded-full transition hover:-translate-y-1 active:translate-y-0"
              onClick={() => add(value)}
            >
              <Cheques amount={value} className="w-[min(10vw,2.75rem)] low:w-7 wide:w-14" />
            </button>
            <ChequeKey value={value} />
          </span>
        ))}
        <Button className={LIMIT} aria-pressed={amount === deal?.range?.max} onClick={most}>
          Max
        </Button>
        <AmountField
          label="Exact bet"
          range={deal?.range}
          amount={amount}
          onChange={want}
          onEnter={() => play(deal, { amount })}
          className="w-19 low:w-14 wide:w-24"
        />
      </fieldset>
      <div className="flex grow items-center justify-end gap-1.5 wide:gap-2">
        {children}
        <MoveButton
          move={deal}
          amount={amount}
          variant="danger"
          size="lg"
          className="min-w-0 flex-1 flex-col gap-0! px-2! leading-none low:text-xl! wide:w-60 wide:flex-none"
        >
          <span aria-live="polite">Deal{amount > 0 && ` for ${money(amount, 1e6)}`}</span>
          {view.run && seat && amount > 0 && (
            <span aria-hidden className="font-medium font-sans text-[11px] leading-tight wide:text-xs">
              {Math.round((100 * amount) / Math.max(1, seat.bankroll))}% of your bankroll
            </span>
          )}
        </MoveButton>
      </div>
    </div>
  );
}
