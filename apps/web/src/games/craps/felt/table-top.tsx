import { type ComponentProps, type ReactNode, useState } from "react";
import { useRoom } from "#table/pieces/use-room.ts";
import { findMove } from "#table/play/moves.ts";
import { Segmented } from "#ui/segmented.tsx";
import { useCraps } from "../use-craps.ts";
import { Felt } from "./felt.tsx";
import { type Furnishing, narrowPlan, widePlan } from "./plan.ts";

/** The narrowest room, in pixels, in which the whole layout is still big enough to use. */
const WHOLE_FROM = 680;

interface TableTopProps extends Omit<ComponentProps<typeof Felt>, "plan"> {
  /** Beside any tabs. */
  readonly aside: ReactNode;
}

/** The felt in its rail, laid out for the room that it has. */
export function TableTop({ aside, ...felt }: TableTopProps): ReactNode {
  const { view, moves, bettor } = useCraps();
  const [page, setPage] = useState<"line" | "centre">("line");
  const [measure, room] = useRoom();
  const [measureCloth, cloth] = useRoom();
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
  const aspect = cloth?.width && cloth.height ? cloth.width / cloth.height : 1;
  /** A tab says how many of the player's bets are on its page, and lights up if a tip points at one there. */
  const tab = (value: typeof page, name: string): { value: typeof page; label: ReactNode } => {
    const { spots } = narrowPlan(furnishing, value, aspect);
    const count = bettor?.positions.filter(({ betId }) => spots.some((spot) => spot.betId === betId)).length;
    const beckons = value !== page && spots.some(({ betId }) => betId === felt.beckon);
    const label = count && value !== page ? `${name} (${count})` : name;
    return { value, label: beckons ? <span className="beckon text-brass">{label}</span> : label };
  };
  return (
    <div ref={measure} className="absolute inset-0 flex flex-col gap-1 low:flex-row">
      {room && (
        <div className="flex items-center gap-2 empty:hidden low:w-17 low:flex-col low:items-stretch">
          {!whole && (
            <Segmented
              label="Part of the layout"
              className="shrink-0 flex-nowrap! *:h-8! low:flex-col low:*:h-10! low:*:flex-none low:*:px-0 low:*:text-xs!"
              value={page}
              onChange={setPage}
              options={[tab("line", "Line"), tab("centre", "Centre")]}
            />
          )}
          {aside}
        </div>
      )}
      <div className="felt min-h-0 min-w-0 flex-1 p-0.5 wide:p-3">
        <div ref={measureCloth} className="size-full">
          {cloth && (
            <Felt {...felt} plan={whole ? widePlan(furnishing, aspect) : narrowPlan(furnishing, page, aspect)} />
          )}
        </div>
      </div>
    </div>
  );
}
