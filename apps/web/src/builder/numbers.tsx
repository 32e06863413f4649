import { type DataKnob, fullKnob, renamed, spelledOut } from "@boxman/sdk/data";
import type { ReactNode } from "react";
import { Section } from "#console/parts/page.tsx";
import { useBuilding } from "./building.ts";
import { TermInput } from "./term-input.tsx";
import { numberIn, TypedInput } from "./typed-input.tsx";

const LINE = "flex flex-wrap items-center gap-1.5 px-4 py-1.5";

/** Turns words such as "hot streak" into a name such as `hotStreak`. */
function nameOf(words: string): string {
  return words
    .trim()
    .toLowerCase()
    .replace(/[\s_-]+(.)/g, (_, first: string) => first.toUpperCase());
}

export function Counters(): ReactNode {
  const { vocabulary, product, change } = useBuilding();
  const counters = Object.entries(product.counters ?? {});
  const rename = (from: string, to: string): boolean =>
    to === from ||
    (!counters.some(([name]) => name === to) &&
      change(() => ({
        counters: Object.fromEntries(counters.map(([name, start]) => [name === from ? to : name, start])),
        clauses: renamed(vocabulary, product, (kind, name) => (kind === "counter" && name === from ? to : name)),
        text: product.text?.replace(new RegExp(`(?<=\\{memory\\.)${from}\\b`, "g"), to),
      })));
  if (counters.length === 0) return null;
  return (
    <Section title="Counters" about="Each copy keeps its own." flush>
      <ul className="divide-y">
        {counters.map(([name, start], at) => (
          // biome-ignore lint/suspicious/noArrayIndexKey: the input must keep the focus while its counter is renamed
          <li key={at} className={LINE}>
            <TypedInput
              aria-label={`Counter ${at + 1} name`}
              className="w-36"
              value={spelledOut(name)}
              onType={(words) => rename(name, nameOf(words))}
            />
            starts at
            <TermInput
              label={`Counter ${at + 1} start`}
              unit="count"
              term={start}
              onChange={(next) => change((make) => ({ counters: { ...product.counters, [name]: next(make) } }))}
            />
          </li>
        ))}
      </ul>
    </Section>
  );
}

export function Knobs(): ReactNode {
  const { product, change } = useBuilding();
  const knobs = Object.entries(product.knobs ?? {});
  const limit = (name: string, knob: DataKnob, end: "min" | "max"): ReactNode => (
    <TypedInput
      aria-label={`Knob ${name} ${end}`}
      inputMode="decimal"
      className="w-20 text-right tabular-nums"
      value={String(fullKnob(knob)[end])}
      onType={(text) =>
        numberIn(text) !== undefined &&
        change(() => ({ knobs: { ...product.knobs, [name]: { ...knob, [end]: numberIn(text) } } }))
      }
    />
  );
  if (knobs.length === 0) return null;
  return (
    <Section title="Knobs" about="A profile can tune each number within its range." flush>
      <ul className="divide-y">
        {knobs.map(([name, knob]) => (
          <li key={name} className={LINE}>
            <span className="min-w-16 flex-1 font-mono text-xs">{name}</span>
            <TermInput
              label={`Knob ${name}`}
              unit={knob.unit}
              term={name}
              onChange={(next) =>
                change((make) => {
                  next(make);
                  return { knobs: make.knobs };
                })
              }
            />
            <span className="flex items-center gap-1.5 text-muted">
              from {limit(name, knob, "min")} to {limit(name, knob, "max")}
            </span>
          </li>
        ))}
      </ul>
    </Section>
  );
}
