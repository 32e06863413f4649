import { isRecord, type Json, type JsonObject, sameJson } from "@boxman/engine";
import { DEFAULT_PROFILE, valueIn } from "@boxman/server/editing";
import clsx from "clsx";
import { X } from "lucide-react";
import { type ReactNode, useState } from "react";
import { api } from "#api/client.ts";
import { recall, remember } from "#table/room/tab-storage.ts";
import { Button } from "#ui/button.tsx";
import { Checkbox } from "#ui/field.tsx";
import { Popover } from "#ui/popover.tsx";
import { Scroller } from "#ui/scroller.tsx";
import { Problem } from "#ui/states.tsx";
import { FromTo } from "../drafts/change-list.tsx";
import { firstClick } from "../parts/controls.tsx";
import { useLatest } from "../parts/use-latest.ts";
import { isProduct, type Row, splitPack } from "../workspace/values.ts";
import { type Api, type GameInfo, useWorkspace } from "../workspace/workspace.ts";
import { type Schema, SchemaFields, sampleOf } from "./schema-fields.tsx";

type TestedStep = Extract<Api["editor"]["testSteps"], { steps: unknown }>["steps"][number];

/** What the pane plays. It is kept for each product until the browser's tab is closed. */
interface Test {
  readonly steps: readonly JsonObject[];
  readonly run: boolean;
}

const PAUSE_MS = 250;

/** Every game has these steps, which give or use a product, answer it, press its button or fix its random draws. */
const SHARED_STEPS: Readonly<Record<string, Schema>> = {
  use: {
    type: "object",
    properties: { use: { type: "string" }, targets: { type: "array", items: { type: "string" } } },
    required: ["use"],
  },
  ...Object.fromEntries(
    ["grant", "choose", "take", "sell"].map((kind) => [
      kind,
      { type: "object", properties: { [kind]: { type: "string" } }, required: [kind] },
    ]),
  ),
  draws: { type: "object", properties: { draws: { type: "array", items: { type: "boolean" } } }, required: ["draws"] },
};

function firstTest(game: GameInfo, row: Row): Test {
  const steps = game.firstSteps as JsonObject[];
  if (!isProduct(row)) return { steps: [{ ["boss" in game.steps ? "boss" : "rule"]: row.id }, ...steps], run: true };
  // A booster may ask a question, which would hold up any further step.
  if (row.kind === "booster") return { steps: [{ grant: row.id }], run: false };
  return { steps: row.kind === "consumable" ? [{ use: row.id }, ...steps] : steps, run: false };
}

function show(value: unknown): string {
  if (value === undefined || value === null) return "none";
  if (typeof value === "number") return value.toLocaleString("en");
  return typeof value === "string" ? value : JSON.stringify(value);
}

/** Lists the places where two values differ. Each is named by its field and by the nearest id, such as its bet's. */
function differences(before: unknown, after: unknown, name: string): { name: string; before: string; after: string }[] {
  if (sameJson(before, after)) return [];
  const flat = (value: unknown): boolean => !isRecord(value) || (Array.isArray(value) && !value.some(isRecord));
  if (flat(before) || flat(after)) return [{ name, before: show(before), after: show(after) }];
  const [was, is] = [before as JsonObject, after as JsonObject];
  const id = Object.entries(is).find(([key]) => /[iI]d$/.test(key))?.[1];
  return Object.keys({ ...was, ...is }).flatMap((key) =>
    differences(was[key], is[key], [name, id, !Array.isArray(is) && key].filter(Boolean).join(" ")),
  );
}

function Result({ step }: { readonly step: TestedStep }): ReactNode {
  const { owned: _owned, inForce: _inForce, choice: _choice, options, ...facts } = step.with as JsonObject;
  const without = step.without as JsonObject | null;
  const changed = step.trace.flatMap(({ hook, before, after }) =>
    differences(before, after, isRecord(before) ? "" : hook),
  );
  const outcome = without ? Object.keys(facts).flatMap((name) => differences(without[name], facts[name], name)) : [];
  return (
    <div className="flex min-w-48 flex-1 flex-wrap items-center justify-end gap-x-3 gap-y-1 text-xs">
      {changed.map(({ name, ...sides }) => (
        <span key={name + sides.after} className="rounded-control bg-accent/10 px-2 py-1">
          {name} <FromTo {...sides} />
        </span>
      ))}
      {outcome.map(({ name, ...sides }) => (
        <span key={name}>
          <span className="text-muted">{name}</span> <FromTo {...sides} />
        </span>
      ))}
      {Array.isArray(options) && options.length > 0 && <span>Offers {options.join(" · ")}</span>}
      {outcome.length === 0 && <span className="text-muted">bankroll {show(facts.bankroll)}</span>}
    </div>
  );
}

interface TestPaneProps {
  readonly game: GameInfo;
  readonly product: Row;
  /** Saves the steps as a scenario. It is left out for a product whose pack cannot be edited. */
  onKeep?(scenario: JsonObject): void;
}

/** Plays some steps without the product and with it, and shows the differences. */
export function TestPane({ game, product, onKeep }: TestPaneProps): ReactNode {
  const { session, fields, catalog } = useWorkspace();
  const [pack, name] = splitPack(product.id);
  const storageKey = `test:${product.id}`;
  const [test, setTest] = useState<Test>(() => recall<Test>(storageKey) ?? firstTest(game, product));
  const { steps, run } = test;
  const change = (changes: Partial<Test>): void => {
    setTest({ ...test, ...changes });
    remember(storageKey, { ...test, ...changes });
  };
  const setSteps = (steps: Test["steps"]): void => change({ steps });
  const [adding, setAdding] = useState(false);
  const kinds: Record<string, Schema> = { ...(game.steps as Record<string, Schema>), ...SHARED_STEPS };
  const suggestions = {
    ...game.suggestions,
    ...Object.fromEntries(["use", "grant", "sell"].map((kind) => [kind, [product.id]])),
  };
  const knobs = Object.fromEntries(
    Object.entries(product.knobs).map(([knob, definition]) => [
      `${name}.${knob}`,
      valueIn(fields, DEFAULT_PROFILE, `${product.id}.${knob}`, definition),
    ]),
  );
  const hash = catalog.packs.find((each) => each.name === pack)?.hash;
  const result = useLatest(
    [hash, product.id, knobs, steps, run],
    async () => {
      if (steps.length === 0) return { steps: [], products: [] };
      const request = { game: game.id, product: product.id, profile: DEFAULT_PROFILE, run, steps: steps as never };
      return api.console.editor.testSteps.mutate({ ...request, draft: await session.saved() });
    },
    PAUSE_MS,
  );
  const { steps: played, products = [] } = result.data && "steps" in result.data ? result.data : {};
  const host = catalog.rows.get(products.find((id) => id !== product.id) ?? "");
  const keep = (): void => {
    const expecting = steps.map((step, index) => ({
      ...step,
      bankroll: (played?.[index]?.with.bankroll ?? null) as Json,
    }));
    onKeep?.({
      name: `${product.name} in the editor`,
      products: [...products],
      ...(run && { run }),
      knobs,
      steps: expecting,
    });
  };
  return (
    <section aria-label="Test" aria-busy={result.stale} className="flex shrink-0 flex-col border-t wide:h-[40%]">
      <div className="flex flex-wrap items-center gap-x-3 gap-y-1 border-b px-4 py-1.5">
        <h2 className="font-semibold">Test</h2>
        <p className="flex-1 whitespace-nowrap text-muted text-xs">Without it → with it{host && `, on ${host.name}`}</p>
        <Checkbox label="In a run" checked={run} onChange={(event) => change({ run: event.target.checked })} />
        <Popover label="Add a step" open={adding} onOpenChange={setAdding} trigger={<Button>Add a step</Button>}>
          <div className="-m-2 grid grid-cols-2">
            {Object.entries(kinds).map(([kind, schema]) => (
              <Button
                key={kind}
                variant="ghost"
                onClick={() => {
                  setSteps([...steps, sampleOf(schema, suggestions) as JsonObject]);
                  setAdding(false);
                }}
              >
                {kind}
              </Button>
            ))}
          </div>
        </Popover>
        {onKeep && (
          <Button disabled={result.stale || !played?.length} onClick={keep}>
            Keep these steps
          </Button>
        )}
      </div>
      <Scroller className="flex-1">
        <div className="px-4 empty:hidden [&>*]:my-2">
          <Problem>
            {result.error?.message ?? (result.data && "failure" in result.data ? result.data.failure : undefined)}
          </Problem>
        </div>
        <ol className="divide-y">
          {steps.map((step, index) => {
            const label = `Step ${index + 1}`;
            const schema = Object.entries(kinds).find(([kind]) => kind in step)?.[1] ?? {};
            const outcome = played?.[index];
            // Keep the first field even while it is empty, because it says which kind of step this is.
            const replace = (changed: JsonObject): void =>
              setSteps(steps.with(index, { [Object.keys(step)[0] as string]: "", ...changed }));
            return (
              <li key={label} className="flex flex-wrap items-center gap-x-3 gap-y-1 py-1 pr-2 pl-4">
                <span className="w-3 text-muted text-xs">{index + 1}</span>
                <SchemaFields of={label} schema={schema} value={step} suggestions={suggestions} onChange={replace} />
                <div className={clsx("flex flex-1 items-center justify-end gap-1", result.stale && "grayscale")}>
                  {outcome && <Result step={outcome} />}
                  <Button
                    variant="ghost"
                    size="sm"
                    aria-label={`Remove ${label}`}
                    onClick={firstClick(() => setSteps(steps.toSpliced(index, 1)))}
                  >
                    <X />
                  </Button>
                </div>
              </li>
            );
          })}
        </ol>
      </Scroller>
    </section>
  );
}
