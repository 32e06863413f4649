import type { AmountRange } from "@boxman/engine";
import { type ReactNode, useState } from "react";
import { Input } from "#ui/field.tsx";
import { money } from "./money.ts";

interface AmountProps {
  readonly label: string;
  /** The control is disabled if there is no range. */
  readonly range: AmountRange | undefined;
  /** This is the amount that would be played, already fitted to the range. */
  readonly amount: number;
  readonly onChange: (wanted: number) => void;
}

interface AmountFieldProps extends AmountProps {
  /** Enter calls this if the typed amount is in the range. Otherwise the browser says what is wrong with it. */
  readonly onEnter: () => void;
  readonly className: string;
}

/** Lets the player type an exact amount. It shows their text while they type, and afterwards the fitted amount. */
export function AmountField({ label, range, amount, onChange, onEnter, className }: AmountFieldProps): ReactNode {
  const [typed, setTyped] = useState<string>();
  return (
    <Input
      type="number"
      inputMode="numeric"
      required
      aria-label={label}
      disabled={!range}
      {...range}
      value={typed ?? amount}
      className={`px-1! text-center [appearance:textfield] [&::-webkit-inner-spin-button]:appearance-none ${className}`}
      onFocus={({ target }) => target.select()}
      onChange={({ target }) => {
        setTyped(target.value);
        onChange(Number(target.value));
      }}
      onBlur={() => setTyped(undefined)}
      onKeyDown={(event) => {
        if (event.key !== "Enter" || event.repeat) return;
        // Playing the amount can move the focus to a button, which this key must not press as well.
        event.preventDefault();
        if (event.currentTarget.reportValidity()) onEnter();
      }}
    />
  );
}

export function AmountSlider({ label, range, amount, onChange }: AmountProps): ReactNode {
  return (
    <input
      type="range"
      aria-label={label}
      aria-valuetext={money(amount)}
      disabled={!range}
      {...range}
      value={amount}
      className="h-8 w-0 flex-1 accent-brass"
      onChange={({ target }) => onChange(target.valueAsNumber)}
    />
  );
}
