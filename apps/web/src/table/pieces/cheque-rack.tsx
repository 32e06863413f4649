import { type ReactNode, useEffect, useId, useState } from "react";
import { toast } from "#ui/toast.tsx";
import { useShortcuts } from "../play/shortcuts.ts";
import { playSound } from "../play/sound.ts";
import { ChequeKey, Cheques, chequeKey, DENOMINATIONS } from "./cheque.tsx";
import { money } from "./money.ts";

const RACK_SIZE = 6;

export interface Rack {
  readonly values: readonly number[];
  readonly chosen: number;
  choose(value: number): void;
}

/** Returns the cheques to offer when `most` is the largest possible bet, and which of them is selected. */
export function useRack(most: number, first: number): Rack {
  const [picked, choose] = useState<number>();
  const end = Math.max(RACK_SIZE, DENOMINATIONS.findLastIndex((value) => value <= most) + 1);
  const values = DENOMINATIONS.slice(end - RACK_SIZE, end);
  const chosen = values.findLast((value) => value <= (picked ?? first)) ?? (values[0] as number);
  useEffect(() => {
    if (picked === undefined || picked === chosen) return;
    toast(`The ${money(picked)} cheque has left the rack. You are now betting with ${money(chosen)}.`);
    choose(chosen);
  }, [picked, chosen]);
  return { values, chosen, choose };
}

export function ChequeRack({ rack }: { readonly rack: Rack }): ReactNode {
  const name = useId();
  const pick = (value: number): void => {
    rack.choose(value);
    playSound("cheque");
  };
  useShortcuts(Object.fromEntries(rack.values.map((value) => [chequeKey(value), () => pick(value)])));
  return (
    <div
      role="radiogroup"
      aria-label="Cheque to bet with"
      className="flex items-center justify-center gap-0.5 low:w-full low:justify-between xl:gap-1.5"
    >
      {rack.values.map((value) => (
        <label
          key={value}
          className="relative rounded-full outline-offset-2 outline-ivory transition hover:-translate-y-0.5 has-checked:-translate-y-1.5 has-checked:drop-shadow-[0_0_7px_var(--color-brass)] has-focus-visible:outline-2 not-has-checked:brightness-85"
        >
          <input
            type="radio"
            name={name}
            aria-label={money(value)}
            className="absolute inset-0 size-full cursor-pointer opacity-0"
            checked={value === rack.chosen}
            aria-keyshortcuts={String(chequeKey(value))}
            onChange={() => pick(value)}
          />
          <Cheques amount={value} className="w-[min((100vw-10.75rem)/6,2.5rem)] low:w-9 xl:w-13" />
          <ChequeKey value={value} />
        </label>
      ))}
    </div>
  );
}
