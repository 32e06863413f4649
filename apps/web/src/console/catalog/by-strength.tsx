import { type ReactNode, useMemo } from "react";
import { SimulateRelease, useSimulated } from "../insights/simulated.tsx";
import { counted } from "../parts/format.ts";
import { Notice } from "../parts/notice.tsx";
import { byLift } from "../preview/lift.ts";
import { type GameInfo, useWorkspace } from "../workspace/workspace.ts";
import { EntryList, type EntryListProps } from "./entry-list.tsx";

interface ByStrengthProps extends Omit<EntryListProps, "lifts"> {
  readonly game: GameInfo;
  readonly weakest: boolean;
}

/** Lists a game's products in order of their lift in the bot's runs of the live release. */
export function ByStrength({ entries, profile, game, weakest }: ByStrengthProps): ReactNode {
  const simulated = useSimulated({ release: useWorkspace().live.release, game: game.id, profile });
  const { report } = simulated;
  const lifts = useMemo(() => new Map(report?.products.map(({ id, lift }) => [id, lift])), [report]);
  const sorted = useMemo(
    () => entries.toSorted((a, b) => byLift(lifts.get(a.row.id), lifts.get(b.row.id), weakest)),
    [entries, lifts, weakest],
  );
  return (
    <>
      <Notice tone="info">
        <p className="min-w-48 flex-1">
          {report
            ? `Lift in ${counted(report.runs, "run")} of live ${game.name} by the ${report.bot} bot: how much more often those that took it won. Ranked by the cautious end of its 95% interval.`
            : `Simulate live ${game.name} under ${profile} to rank its products.`}
        </p>
        <SimulateRelease simulated={simulated} />
      </Notice>
      <EntryList entries={sorted} profile={profile} lifts={lifts} />
    </>
  );
}
