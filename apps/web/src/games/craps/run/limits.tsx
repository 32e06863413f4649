import clsx from "clsx";
import type { ReactNode } from "react";
import { money } from "#table/pieces/money.ts";
import { useCraps } from "../use-craps.ts";

function Figure({ label, children }: { readonly label: string; readonly children: ReactNode }): ReactNode {
  return (
    <div className="flex items-baseline gap-1 wide:gap-1.5">
      <dt className="caption in-[.brief]:normal-case in-[.brief]:tracking-normal">{label}</dt>
      <dd className="font-display">{children}</dd>
    </div>
  );
}

/** Shows what this ante allows and pays: the limits, the levels left to buy and the reward. */
export function Limits({ className }: { readonly className?: string }): ReactNode {
  const { view, bettor, bet } = useCraps();
  const { run, limits } = view;
  if (!run) return null;
  const counted = (bettor?.positions ?? []).filter(({ betId }) => !bet(betId)?.flat);
  const staked = counted.reduce((sum, { stake }) => sum + stake, 0);
  return (
    <dl className={clsx("flex flex-wrap gap-x-3 wide:gap-x-5", className)}>
      {limits.max !== null && <Figure label="Limits">{`${money(limits.min, 1e3)}–${money(limits.max, 1e3)}`}</Figure>}
      {limits.layout !== null && <Figure label="Layout">{`${money(staked, 1e3)}/${money(limits.layout, 1e3)}`}</Figure>}
      {run.mostBets !== null && <Figure label="Bets">{`${counted.length}/${run.mostBets}`}</Figure>}
      {run.levelsLeft !== null && <Figure label="Levels left">{run.levelsLeft}</Figure>}
      {run.reward > 0 && (
        <Figure label="Reward">
          {money(run.reward, 1e3)}
          {run.spareReward > 0 && (
            <span className="ml-1 font-sans text-muted text-xs in-[.brief]:hidden">
              less {money(run.spareReward, 1e3)} a seven-out
            </span>
          )}
        </Figure>
      )}
    </dl>
  );
}
