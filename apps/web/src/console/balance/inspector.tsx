import { sameJson } from "@boxman/engine";
import { knobText, parentIn, rangeText, valueIn } from "@boxman/server/editing";
import { CircleX } from "lucide-react";
import { lazy, memo, type ReactNode, Suspense } from "react";
import { Scroller } from "#ui/scroller.tsx";
import { Problem } from "#ui/states.tsx";
import { RowName } from "../parts/row-name.tsx";
import type { Latest } from "../parts/use-latest.ts";
import { textOf } from "../workspace/values.ts";
import { type GameInfo, useWorkspace } from "../workspace/workspace.ts";
import type { KeyRow } from "./cells.ts";
import type { SettingsView } from "./use-settings.ts";

// The chart is slow to draw and most edits leave its curves alone, so it is redrawn only when they differ.
const CurveChart = lazy(async () => ({
  default: memo((await import("../charts/curve-chart.tsx")).CurveChart, sameJson),
}));

const KEYS = [
  ["Enter, or type", "Edit"],
  ["Shift and arrows", "Select"],
  ["Delete", "Inherit, or use the default"],
  ["Ctrl C, Ctrl V", "Copy, paste"],
  ["Ctrl D", "Fill down"],
];

interface InspectorProps {
  readonly game: GameInfo;
  readonly profile: string;
  readonly active: KeyRow | undefined;
  readonly settings: Latest<SettingsView>;
}

function Facts({ facts }: { readonly facts: readonly string[][] }): ReactNode {
  return (
    <dl className="grid grid-cols-[auto_1fr] gap-x-4 gap-y-1 text-xs">
      {facts.map(([name, value]) => (
        <div key={name} className="contents">
          <dt className="text-muted">{name}</dt>
          <dd className="text-right">{value}</dd>
        </div>
      ))}
    </dl>
  );
}

export function Inspector({ game, profile, active, settings: { data, error } }: InspectorProps): ReactNode {
  const { catalog, fields, base } = useWorkspace();
  const row = active?.row ? catalog.rows.get(active.row) : undefined;
  const parent = parentIn(fields, profile);
  return (
    <Scroller
      role="complementary"
      aria-label="Inspector"
      className="max-h-[38%] shrink-0 divide-y border-t wide:max-h-none wide:w-76 wide:border-t-0 wide:border-l [&>*]:p-4"
    >
      <section className="grid grid-cols-1 gap-2">
        <h2 className="font-semibold">
          By {game.stage}, under {profile}
        </h2>
        <div className="h-56">
          <Suspense>{data && <CurveChart stage={game.stage} curves={data.curves} before={data.before} />}</Suspense>
        </div>
        <Problem>{error?.message}</Problem>
        {Object.values(data?.conflicts ?? {}).map((message) => (
          <p key={message} role="alert" className="flex gap-2 text-xs [overflow-wrap:anywhere]">
            <CircleX className="size-4 shrink-0 text-bad" /> {message}
          </p>
        ))}
      </section>
      {active && (
        <section className="grid grid-cols-1 gap-2">
          <h2 className="font-semibold">{active.label}</h2>
          <p className="font-mono text-muted text-xs [overflow-wrap:anywhere]">{active.key}</p>
          <Facts
            facts={[
              ["Before this draft", knobText(active.knob, valueIn(base, profile, active.key, active.knob))],
              ...(parent
                ? [[`In ${parent}`, knobText(active.knob, valueIn(fields, parent, active.key, active.knob))]]
                : []),
              ["Default", knobText(active.knob, active.knob.default)],
              ["Range", rangeText(active.knob)],
            ]}
          />
          {row && (
            <div className="mt-1 rounded-control border bg-raised px-3 py-2">
              <RowName id={row.id} />
              <p className="text-muted text-xs">{textOf(row, fields, profile)}</p>
            </div>
          )}
        </section>
      )}
      <section className="hidden gap-2 wide:grid">
        <h2 className="font-semibold">Keys</h2>
        <Facts facts={KEYS} />
      </section>
    </Scroller>
  );
}
