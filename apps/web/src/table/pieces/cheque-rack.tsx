import { type ReactNode, useEffect, useId, useState } from "react";
import { toast } from "#ui/toast.tsx";
import { useShortcuts } from "../play/shortcuts.ts";
import { playSound } from "../play/sound.ts";
import { ChequeKey, Cheques, chequeKey } from "./cheque.tsx";
import { money } from "./money.ts";

export interface RackOffer {
  /** The rack shows `values`, which are some of the cheques of this series. */
  readonly series: readonly number[];
  readonly values: readonly number[];
  /** Until the player picks a cheque, the largest up to this amount is selected. A pick lasts for its `stage`. */
  readonly usual: number;
  readonly stage: number;
}

export interface Rack extends RackOffer {
  readonly chosen: number;
  choose(value: number): void;
}

/** Keeps track of which cheque is selected. */
export function useRack(offer: RackOffer): Rack {
  const { values, usual, stage } = offer;
  const [pick, setPick] = useState<{ readonly value: number; readonly stage: number }>();
  const picked = pick?.stage === stage ? pick.value : undefined;
  const chosen = values.findLast((value) => value <= (picked ?? usual)) ?? (values[0] as number);
  useEffect(() => {
    if (picked === undefined || picked === chosen) return;
    toast(`The ${money(picked)} cheque has left the rack. You are now betting with ${money(chosen)}.`);
    setPick({ value: chosen, stage });
  }, [picked, chosen, stage]);
  return { ...offer, chosen, choose: (value) => setPick({ value, stage }) };
}

export function ChequeRack({ rack }: { readonly rack: Rack }): ReactNode {
  const name = useId();
  const pick = (value: number): void => {
    rack.choose(value);
    playSound("cheque");
  };
  useShortcuts(Object.fromEntries(rack.values.map((value) => [chequeKey(value, rack.series), () => pick(value)])));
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
            aria-keyshortcuts={String(chequeKey(value, rack.series))}
            onChange={() => pick(value)}
          />
          <Cheques amount={value} series={rack.series} className="w-[min((100vw-10.75rem)/6,2.5rem)] low:w-9 xl:w-13" />
          <ChequeKey value={value} series={rack.series} />
        </label>
      ))}
    </div>
  );
}
