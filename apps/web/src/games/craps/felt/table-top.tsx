import { type ComponentProps, type ReactNode, useCallback, useState } from "react";
import { findMove } from "#table/play/moves.ts";
import { Segmented } from "#ui/segmented.tsx";
import { useCraps } from "../use-craps.ts";
import { Felt } from "./felt.tsx";
import { type Furnishing, narrowPlan, widePlan } from "./plan.ts";

/** The narrowest room, in pixels, in which the whole layout is still big enough to use. */
const WHOLE_FROM = 680;
/** The rail and margin around the whole layout, both sides together, in pixels. */
const RAIL = 50;
/** The margin and tabs around a narrow layout, in pixels, and the least height of its plan. */
const NARROW = { sides: 14, ends: 60, leastHeight: 380 };

interface TableTopProps extends Omit<ComponentProps<typeof Felt>, "plan"> {
  /** Above the felt, beside any tabs. */
  readonly aside: ReactNode;
}

/** The felt in its rail, laid out for the room that it has. */
export function TableTop({ aside, ...felt }: TableTopProps): ReactNode {
  const { view, moves, bettor } = useCraps();
  const [page, setPage] = useState<"line" | "centre">("line");
  const [room, setRoom] = useState<DOMRectReadOnly>();
  const measure = useCallback((element: HTMLDivElement) => {
    const observer = new ResizeObserver(([entry]) => setRoom(entry?.contentRect));
    observer.observe(element);
    setRoom(element.getBoundingClientRect());
    return () => observer.disconnect();
  }, []);
  const staked = new Set<string>(view.seats.flatMap(({ positions }) => positions.map(({ betId }) => betId)));
  const furnishing: Furnishing = {
    numbers: view.bets.flatMap(({ family, number }) => (family === "place" && number ? number : [])),
    needs: (betId) =>
      staked.has(betId) ||
      view.bets.some(
        ({ id, flat }) => id === betId && flat && staked.has(flat) && findMove(moves, "PLACE_BET", { betId }),
      ),
  };
  const whole = room && room.width >= WHOLE_FROM && room.width > 1.3 * room.height;
  const height = room
    ? Math.max(NARROW.leastHeight, (360 * (room.height - NARROW.ends)) / (room.width - NARROW.sides))
    : 0;
  /** A tab says how many of the player's bets are on its page. */
  const tab = (value: typeof page, name: string): { value: typeof page; label: string } => {
    const { spots } = narrowPlan(furnishing, value, height);
    const count = bettor?.positions.filter(({ betId }) => spots.some((spot) => spot.betId === betId)).length;
    return { value, label: count && value !== page ? `${name} (${count})` : name };
  };
  return (
    <div ref={measure} className="absolute inset-0 flex flex-col gap-1">
      {room && (
        <div className="flex items-center gap-2 empty:hidden">
          {!whole && (
            <Segmented
              label="Part of the layout"
              className="shrink-0 flex-nowrap! *:h-8!"
              value={page}
              onChange={setPage}
              options={[tab("line", "Line"), tab("centre", "Centre")]}
            />
          )}
          {aside}
        </div>
      )}
      <div className="felt min-h-0 flex-1 p-0.5 wide:p-3">
        {room && (
          <Felt
            {...felt}
            plan={
              whole
                ? widePlan(furnishing, (room.width - RAIL) / (room.height - RAIL))
                : narrowPlan(furnishing, page, height)
            }
          />
        )}
      </div>
    </div>
  );
}
