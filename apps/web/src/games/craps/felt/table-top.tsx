import { type ComponentProps, type ReactNode, useState } from "react";
import { useSize } from "#table/pieces/use-size.ts";
import { findMove } from "#table/play/moves.ts";
import { prefer, preferences } from "#table/play/preferences.ts";
import { Segmented } from "#ui/segmented.tsx";
import { useStore } from "#ui/store.ts";
import { ownBets } from "../bets/own-bets.ts";
import { useCraps } from "../use-craps.ts";
import { Felt } from "./felt.tsx";
import { fewPlan } from "./few-plan.ts";
import { narrowPlan, type PlanInput, widePlan } from "./plan.ts";

/**
 * The whole layout is shown only if it has at least this many pixels of width. Otherwise it is split into two pages.
 */
const WHOLE_FROM = 680;

interface TableTopProps extends Omit<ComponentProps<typeof Felt>, "plan"> {
  /** This is shown beside the tabs. */
  readonly aside: ReactNode;
}

/** Draws the felt and its rail, with the layout that suits the available space. */
export function TableTop({ aside, ...felt }: TableTopProps): ReactNode {
  const table = useCraps();
  const { view, moves, bettor } = table;
  const { allBets } = useStore(preferences);
  const [page, setPage] = useState<"line" | "centre">("line");
  const [measure, size] = useSize();
  const [measureFelt, feltSize] = useSize();
  const staked = new Set<string>(view.seats.flatMap(({ positions }) => positions.map(({ betId }) => betId)));
  const input: PlanInput = {
    numbers: view.bets.flatMap(({ family, number }) => (family === "place" && number ? number : [])),
    withoutPuts: view.run?.putBets === false,
    needs: (betId) =>
      staked.has(betId) ||
      view.bets.some(
        ({ id, flat }) => id === betId && flat && staked.has(flat) && findMove(moves, "PLACE_BET", { betId }),
      ),
  };
  const whole = size && size.width >= WHOLE_FROM && size.width > 1.3 * size.height;
  const aspect = feltSize?.width && feltSize.height ? feltSize.width / feltSize.height : 1;
  const choices = view.run && bettor?.core ? ownBets(table) : [];
  const few = choices.map((shown) => fewPlan(input, shown.add(felt.highlight ?? ""), aspect)).find(Boolean);
  const plan = (!allBets && few) || (whole ? widePlan(input, aspect) : narrowPlan(input, page, aspect));
  /** A tab says how many of the player's bets are on its page, and lights up if a tip points at one there. */
  const tab = (value: typeof page, name: string): { value: typeof page; label: ReactNode } => {
    const { spots } = narrowPlan(input, value, aspect);
    const count = bettor?.positions.filter(({ betId }) => spots.some((spot) => spot.betId === betId)).length;
    const hidden = plan !== few && value !== page;
    const highlighted = hidden && spots.some(({ betId }) => betId === felt.highlight);
    const label = count && hidden ? `${name} (${count})` : name;
    return { value, label: highlighted ? <span className="highlight text-brass">{label}</span> : label };
  };
  const tabs = [
    ...(few ? [{ value: "few" as const, label: "My bets" }] : []),
    ...(whole ? [{ value: page, label: "All bets" }] : [tab("line", "Line"), tab("centre", "Centre")]),
  ];
  const turnTo = (value: typeof page | "few"): void => {
    if (few) prefer({ allBets: value !== "few" });
    if (value !== "few") setPage(value);
  };
  return (
    <div ref={measure} className="absolute inset-0 flex flex-col gap-1 low:flex-row">
      {size && (
        <div className="flex items-center gap-2 empty:hidden low:w-17 low:flex-col low:items-stretch">
          {tabs.length > 1 && (
            <Segmented
              label="Part of the layout"
              className="shrink-0 flex-nowrap! *:h-8! low:flex-col low:*:h-10! low:*:flex-none low:*:px-0 low:*:text-xs!"
              value={plan === few ? "few" : page}
              onChange={turnTo}
              options={tabs}
            />
          )}
          {aside}
        </div>
      )}
      <div className="felt min-h-0 min-w-0 flex-1 p-0.5 wide:p-3">
        <div ref={measureFelt} className="size-full">
          {feltSize && <Felt {...felt} plan={plan} />}
        </div>
      </div>
    </div>
  );
}
