import { Timer } from "lucide-react";
import { type ReactNode, useEffect, useState } from "react";
import { Badge } from "#ui/badge.tsx";

const HURRY_SECONDS = 5;

/** Counts down the seconds until the table stops waiting and plays on. */
export function Countdown({ deadline }: { readonly deadline: number }): ReactNode {
  const [now, setNow] = useState(Date.now);
  useEffect(() => {
    const ticking = setInterval(() => setNow(Date.now()), 250);
    return () => clearInterval(ticking);
  }, []);
  const seconds = Math.max(0, Math.ceil((deadline - now) / 1000));
  return (
    <Badge
      role="timer"
      aria-label={`The table plays on in ${seconds} seconds`}
      tone={seconds > HURRY_SECONDS ? "accent" : "bad"}
      className="h-7 text-sm"
    >
      <Timer /> {seconds}
    </Badge>
  );
}
