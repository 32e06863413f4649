import type { ReactNode } from "react";
import { Figure } from "../charts/intervals.tsx";
import { type Column, DataTable } from "../parts/data-table.tsx";
import { percent, whole } from "../parts/format.ts";
import { Section } from "../parts/page.tsx";
import type { Api } from "../workspace/workspace.ts";

type StageFigures = NonNullable<Api["lab"]["simulated"]>["stages"][number];

export interface StagesOf {
  readonly name: string;
  /** A simulation that an earlier version stored has none. */
  readonly stages?: readonly StageFigures[];
}

interface StagesProps {
  readonly stage: string;
  /** The figures of a second side are shown in grey under those of the first. */
  readonly sides: readonly StagesOf[];
}

const shareOrNone = (share: number | null): string => (share === null ? "–" : percent(share));

const FIGURES: readonly [title: string, show: (figures: StageFigures) => ReactNode, className?: string][] = [
  ["Runs", ({ runs }) => whole(runs), "max-sm:hidden"],
  ["Ended", ({ ended }) => whole(ended), "max-sm:hidden"],
  ["End here", ({ endRate }) => <Figure estimate={endRate} format={percent} plain />],
  ["Inputs", ({ inputs }) => whole(inputs)],
  ["Staked", ({ stakedShare }) => shareOrNone(stakedShare)],
  ["Lost/won", ({ lostToWon }) => shareOrNone(lostToWon)],
];

export function StageTable({ stage, sides }: StagesProps): ReactNode {
  const numbers = new Set(sides.flatMap(({ stages = [] }) => stages.map((figures) => figures.stage)));
  const lines = (line: (side: StagesOf) => ReactNode): ReactNode =>
    sides.map((side, at) => (
      <div key={side.name} className={at > 0 ? "text-muted" : undefined}>
        {line(side)}
      </div>
    ));
  const figures = FIGURES.map(
    ([title, show, className]): Column<number> => ({
      title,
      figure: true,
      className,
      cell: (number) =>
        lines(({ stages }) => {
          const found = stages?.find((each) => each.stage === number);
          return found ? show(found) : "–";
        }),
    }),
  );
  return (
    <DataTable
      label={`${sides.map(({ name }) => name).join(" and ")}, by ${stage}`}
      rows={[...numbers].sort((a, b) => a - b)}
      first={12}
      keyOf={(number) => number}
      columns={[
        { title: stage.charAt(0).toUpperCase() + stage.slice(1), cell: (number) => number },
        sides.length > 1 && {
          title: "Side",
          untitled: true,
          className: "max-sm:px-0!",
          cell: () => lines(({ name }) => name),
        },
        ...figures,
      ]}
    />
  );
}

export function Stages({ stage, sides }: StagesProps): ReactNode {
  if (!sides[0]?.stages) return null;
  return (
    <Section
      title={`Each ${stage}`}
      about="Of the runs that play it: how many end there without a win, the actions it takes, the share of the player’s money on each roll or hand, and the stakes lost as a share of the winnings."
      flush
    >
      <StageTable stage={stage} sides={sides} />
    </Section>
  );
}
