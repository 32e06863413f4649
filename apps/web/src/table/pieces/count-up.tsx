import { type ReactNode, useEffect, useRef, useState } from "react";
import { mayAnimate } from "../play/preferences.ts";
import { money } from "./money.ts";

const COUNT_MS = 350;

/** Shows an amount that counts up or down to each new value. */
export function CountUp({ value, shortFrom }: { readonly value: number; readonly shortFrom?: number }): ReactNode {
  const [passing, setPassing] = useState<number | null>(null);
  const reached = useRef(value);
  useEffect(() => {
    const from = reached.current;
    const start = performance.now();
    let request = 0;
    const step = (): void => {
      const part = mayAnimate() && from !== value ? (performance.now() - start) / COUNT_MS : 1;
      reached.current = part >= 1 ? value : Math.round(value - (value - from) * (1 - part) ** 2);
      setPassing(part >= 1 ? null : reached.current);
      if (part < 1) request = requestAnimationFrame(step);
    };
    step();
    return () => cancelAnimationFrame(request);
  }, [value]);
  return money(passing ?? value, shortFrom);
}
