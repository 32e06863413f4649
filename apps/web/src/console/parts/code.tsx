// biome-ignore-all lint/suspicious/noArrayIndexKey: lines and tokens have no identity other than their position
import clsx from "clsx";
import type { ReactNode } from "react";
import { Scroller } from "#ui/scroller.tsx";
import type { Api } from "../workspace/workspace.ts";

export type FileDiff = Api["releases"]["compare"]["changes"][number]["files"][number];

interface Line {
  readonly number: number | "";
  readonly mark: string;
  readonly text: string;
}

const TOKEN =
  /(\/\/.*|\/\*.*\*\/|"(?:\\.|[^"\\])*"|\b(?:import|export|default|from|const|let|return|if|else|function|true|false|null|\d[\d_.]*)\b)/;

function toneOf(token: string): string {
  if (token.startsWith("/")) return "text-muted";
  if (token.startsWith('"')) return "text-good";
  return /^\d/.test(token) ? "text-warn" : "text-info";
}

function Lines({ label, lines }: { readonly label: string; readonly lines: readonly Line[] }): ReactNode {
  return (
    <Scroller
      role="group"
      aria-label={label}
      className="max-h-[32rem] overflow-x-auto py-2 font-mono text-xs leading-5"
    >
      <div className="w-max min-w-full">
        {lines.map(({ number, mark, text }, place) => (
          <div
            key={place}
            className={clsx("whitespace-pre pr-4", mark === "+" && "bg-good/10", mark === "-" && "bg-bad/10")}
          >
            <span className="inline-block w-11 select-none pr-2 text-right text-muted">{number}</span>
            <span className="inline-block w-4 select-none">{mark}</span>
            {text.split(TOKEN).map((part, index) => (
              <span key={index} className={index % 2 ? toneOf(part) : undefined}>
                {part}
              </span>
            ))}
          </div>
        ))}
      </div>
    </Scroller>
  );
}

export function Code({ label, text }: { readonly label: string; readonly text: string }): ReactNode {
  const lines = text.trimEnd().split("\n");
  return <Lines label={label} lines={lines.map((line, index) => ({ number: index + 1, mark: "", text: line }))} />;
}

/** Shows the changes to a file, with the line numbers of the newer version. */
export function Diff({ diff }: { readonly diff: FileDiff }): ReactNode {
  if (diff.hunks.length === 0) return <p className="px-4 py-2 text-muted">There are no lines to compare.</p>;
  const lines = diff.hunks.flatMap((hunk, index): Line[] => {
    let next = hunk.newStart;
    const own = hunk.text
      .split("\n")
      .map((line): Line => ({ number: line[0] === "-" ? "" : next++, mark: line.charAt(0), text: line.slice(1) }));
    return index === 0 ? own : [{ number: "", mark: "⋯", text: "" }, ...own];
  });
  return <Lines label={`Changes to ${diff.file}`} lines={lines} />;
}
