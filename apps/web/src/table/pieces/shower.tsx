import type { CSSProperties, ReactNode } from "react";
import { Cheques, DENOMINATIONS } from "./cheque.tsx";

const FALLING = Array.from({ length: 28 }, (_, order) => order);

/** Cheques that rain once over whatever holds them. */
export function Shower(): ReactNode {
  return (
    <div aria-hidden className="pointer-events-none absolute inset-0 z-10 overflow-hidden">
      {FALLING.map((order) => (
        // Steps of 37 visit every part of the width before they come near the same place again.
        <span
          key={order}
          className="fall absolute"
          style={{ left: `${(order * 37) % 97}%`, "--order": order } as CSSProperties}
        >
          <Cheques amount={DENOMINATIONS[order % 7] as number} className="w-9 wide:w-14" />
        </span>
      ))}
    </div>
  );
}
