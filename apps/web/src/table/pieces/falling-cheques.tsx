import type { CSSProperties, ReactNode } from "react";
import { Cheques, DENOMINATIONS } from "./cheque.tsx";

const FALLING = Array.from({ length: 28 }, (_, order) => order);

/** Drops cheques once over the parent element, to celebrate a win. */
export function FallingCheques(): ReactNode {
  return (
    <div aria-hidden className="pointer-events-none absolute inset-0 z-10 overflow-hidden">
      {FALLING.map((order) => (
        // Stepping by 37 spreads the cheques evenly across the width.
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
