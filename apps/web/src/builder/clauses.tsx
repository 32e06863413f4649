import { type Clause, DATA_LIMITS, type Part, type Scope, scopeOf, takesEffects } from "@boxman/sdk/data";
import { ArrowUp, Plus, X } from "lucide-react";
import type { ReactNode } from "react";
import { firstClick, Picker } from "#console/parts/controls.tsx";
import { Section } from "#console/parts/page.tsx";
import { Button } from "#ui/button.tsx";
import { type Change, useBuilding } from "./building.ts";
import { Menu } from "./menu.tsx";
import { entryItems, Phrase } from "./phrase.tsx";

const LISTS = {
  if: { table: "conditions", name: "condition", add: "If…" },
  do: { table: "effects", name: "effect", add: "Then…" },
} as const;

interface LineProps {
  readonly label: string;
  /** A line without this cannot be removed, since what it belongs to needs it. */
  readonly onRemove: (() => void) | undefined;
  readonly onRaise?: (() => void) | undefined;
  readonly children: ReactNode;
}

function Line({ label, onRemove, onRaise, children }: LineProps): ReactNode {
  return (
    <div className="flex items-start gap-1">
      <div className="flex min-w-0 flex-1 flex-wrap items-center gap-1.5">{children}</div>
      {onRaise && (
        <Button
          variant="ghost"
          size="icon"
          title="Move up"
          aria-label={`Move ${label} up`}
          onClick={firstClick(onRaise)}
        >
          <ArrowUp />
        </Button>
      )}
      {onRemove && (
        <Button
          variant="ghost"
          size="icon"
          title="Remove"
          aria-label={`Remove ${label}`}
          onClick={firstClick(onRemove)}
        >
          <X />
        </Button>
      )}
    </div>
  );
}

function raised<T>(items: readonly T[], at: number): T[] {
  return items.toSpliced(at - 1, 2, items[at] as T, items[at - 1] as T);
}

interface PartsProps {
  readonly label: string;
  readonly scope: Scope;
  readonly list: keyof typeof LISTS;
  readonly parts: readonly Part[];
  readonly onChange: Change<readonly Part[]>;
}

function Parts({ label: of, scope, list, parts, onChange }: PartsProps): ReactNode {
  const { table, name } = LISTS[list];
  return parts.map((part, at) => {
    const label = `${of} ${name} ${at + 1}`;
    const put: Change<Part> = (next) => onChange((make) => parts.with(at, next(make)));
    const remove = (): boolean => onChange(() => parts.toSpliced(at, 1));
    const raise = (): boolean => onChange(() => raised(parts, at));
    return (
      <Line
        key={label}
        label={label}
        onRemove={list === "if" || parts.length > 1 ? remove : undefined}
        onRaise={list === "do" && at > 0 ? raise : undefined}
      >
        {list === "if" ? (
          <Picker
            label={`${label} sense`}
            options={["if", "unless"]}
            value={part.not ? "unless" : "if"}
            onChange={(sense) => put(() => ({ ...part, not: sense === "unless" || undefined }))}
          />
        ) : (
          <span className="text-muted">{at === 0 ? "then" : "and"}</span>
        )}
        <Phrase label={label} scope={scope} table={table} value={part} onChange={put} />
      </Line>
    );
  });
}

function ClauseLines({ at, clause }: { readonly at: number; readonly clause: Clause }): ReactNode {
  const { vocabulary, product, change } = useBuilding();
  const { clauses } = product;
  const scope = scopeOf(vocabulary, product, clause.when);
  const label = `Clause ${at + 1}`;
  const put =
    <Field extends keyof Clause>(field: Field): Change<Clause[Field]> =>
    (next) =>
      change((make) => ({ clauses: clauses.with(at, { ...clause, [field]: next(make) }) }));
  const retrigger = (type: string): boolean =>
    change((make) => ({ clauses: clauses.with(at, { ...clause, when: make.clause(type).when }) }), true);
  return (
    <li className="grid grid-cols-1 gap-1.5 py-3 pr-2 pl-4">
      <Line
        label={label}
        onRemove={() => change(() => ({ clauses: clauses.toSpliced(at, 1) }))}
        onRaise={at > 0 ? () => change(() => ({ clauses: raised(clauses, at) })) : undefined}
      >
        <Phrase
          label={`${label} trigger`}
          scope={scope}
          table="triggers"
          value={clause.when}
          onChange={put("when")}
          onChoose={retrigger}
        />
      </Line>
      {takesEffects(scope.trigger) && (
        <div className="grid grid-cols-1 gap-1.5 border-l-2 pl-3">
          <Parts label={label} scope={scope} list="if" parts={clause.if ?? []} onChange={put("if")} />
          <Parts label={label} scope={scope} list="do" parts={clause.do ?? []} onChange={put("do")} />
          <div className="flex gap-1">
            {(["if", "do"] as const).map((list) => {
              const { table, name, add } = LISTS[list];
              const parts = clause[list] ?? [];
              return (
                <Menu
                  key={list}
                  label={`${label} new ${name}`}
                  items={entryItems(scope, table)}
                  onChoose={(type) => put(list)((make) => [...parts, make.part(scope, table, type)])}
                  trigger={
                    <Button
                      variant="ghost"
                      size="sm"
                      aria-label={`${add} Add to ${label}`}
                      disabled={parts.length >= DATA_LIMITS[table]}
                    >
                      <Plus /> {add}
                    </Button>
                  }
                />
              );
            })}
          </div>
        </div>
      )}
    </li>
  );
}

/** Shows what a product does, as sentences that can be edited. */
export function Clauses(): ReactNode {
  const { vocabulary, product, change } = useBuilding();
  const { clauses } = product;
  // The triggers that fit depend on the row alone, so any trigger will do for this scope.
  const scope = scopeOf(vocabulary, product, { type: "used" });
  return (
    <Section
      title="What it does"
      flush
      actions={
        <Menu
          label="New clause"
          items={entryItems(scope, "triggers")}
          onChoose={(type) => change((make) => ({ clauses: [...clauses, make.clause(type)] }))}
          trigger={
            <Button size="sm" disabled={clauses.length >= DATA_LIMITS.clauses}>
              <Plus /> Add a clause
            </Button>
          }
        />
      }
    >
      {clauses.length === 0 && <p className="p-4 text-muted">It has no clauses. Add one to say when it acts.</p>}
      <ol className="divide-y">
        {clauses.map((clause, at) => (
          // biome-ignore lint/suspicious/noArrayIndexKey: a clause has no name but its place
          <ClauseLines key={at} at={at} clause={clause} />
        ))}
      </ol>
    </Section>
  );
}
