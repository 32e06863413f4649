import { type ReactNode, useState } from "react";
import { Button } from "#ui/button.tsx";
import { Figure } from "../charts/intervals.tsx";
import { type Estimate, points, whole } from "../parts/format.ts";
import { RowName } from "../parts/row-name.tsx";
import type { Api } from "../workspace/workspace.ts";

export type Unused = NonNullable<Api["lab"]["simulated"]>["unused"];

const KINDS: readonly [keyof Unused, words: string, meaning: string][] = [
  ["neverPicked", "Never picked", "The bot was offered these, and took none."],
  ["neverFired", "Never fired", "The bot held these, but they changed nothing and gave no command."],
  ["neverOffered", "Never offered", "These are in the pool, but no run met them."],
];
const NAMES_SHOWN = 12;

/** Says why a simulation tells nothing about a product, if that is so. One that an earlier version stored cannot say. */
export function unusedWords(unused: Unused | undefined, id: string): string | undefined {
  return KINDS.find(([kind]) => unused?.[kind].includes(id))?.[1];
}

/** Shows a product's lift or, if there are words `instead`, why it has none that means anything. */
export function Lift({ lift, instead }: { readonly lift?: Estimate | null; readonly instead?: string }): ReactNode {
  return instead ? <span className="text-warn">{instead}</span> : <Figure estimate={lift} format={points} />;
}

export function hasUnused(unused: Unused | undefined): unused is Unused {
  return KINDS.some(([kind]) => unused?.[kind].length);
}

interface UnusedProps {
  readonly unused: Unused;
  /** Returns true for the products to list first. */
  isNew(id: string): boolean;
}

export function UnusedLists({ unused, isNew }: UnusedProps): ReactNode {
  const [all, setAll] = useState(false);
  return (
    <div className="grid grid-cols-1 gap-4">
      {KINDS.filter(([kind]) => unused[kind].length > 0).map(([kind, words, meaning]) => {
        const ids = unused[kind].toSorted((a, b) => Number(isNew(b)) - Number(isNew(a)));
        return (
          <div key={kind} className="grid grid-cols-1 gap-1.5">
            <p>
              <span className="font-medium">
                {words}: {whole(ids.length)}.
              </span>{" "}
              <span className="text-muted">{meaning}</span>
            </p>
            <ul aria-label={words} className="flex flex-wrap items-center gap-x-5 gap-y-1.5">
              {ids.slice(0, all ? undefined : NAMES_SHOWN).map((id) => (
                <li key={id} className="flex min-w-0 items-center gap-2">
                  <RowName id={id} />
                  {isNew(id) && <span title="Changed" className="size-1.5 shrink-0 rounded-full bg-warn" />}
                </li>
              ))}
              {!all && ids.length > NAMES_SHOWN && (
                <li>
                  <Button size="sm" onClick={() => setAll(true)}>
                    Show {whole(ids.length - NAMES_SHOWN)} more
                  </Button>
                </li>
              )}
            </ul>
          </div>
        );
      })}
    </div>
  );
}
