import { scenariosOf } from "@boxman/server/editing";
import { CircleCheck, CircleDashed, CircleX, LoaderCircle } from "lucide-react";
import type { ReactNode } from "react";
import { Button } from "#ui/button.tsx";
import { Problem } from "#ui/states.tsx";
import { Code } from "../parts/code.tsx";
import type { Latest } from "../parts/use-latest.ts";
import type { Api, GameInfo } from "../workspace/workspace.ts";

export type FileReport = Api["editor"]["check"];
export type FileProblem = FileReport["problems"][number];

interface Line {
  readonly name: string;
  readonly rule: string;
  readonly problems: readonly FileProblem[];
}

/** Sorts problems into the checklist's lines. A scenario's failure goes under Scenarios, whichever seam it broke. */
function linesOf(seams: GameInfo["seams"], problems: readonly FileProblem[]): Line[] {
  const inScenario = ({ file }: FileProblem): boolean => file.startsWith("scenarios/");
  const inCode = problems.filter((problem) => !inScenario(problem));
  const seamLines = seams.map(({ name, rule, codes }) => ({
    name,
    rule,
    problems: inCode.filter(({ code }) => codes.includes(code)),
  }));
  const rest = inCode.filter((problem) => !seamLines.some((line) => line.problems.includes(problem)));
  return [
    {
      name: "Row",
      rule: "It loads, and its row and text are valid.",
      problems: rest.filter((each) => !each.hook),
    },
    ...seamLines,
    {
      name: "Conduct",
      rule: "Its hooks are pure and quick, and never throw.",
      problems: rest.filter((each) => each.hook),
    },
    {
      name: "Scenarios",
      rule: "Those that are kept for it pass.",
      problems: problems.filter(inScenario),
    },
  ];
}

interface ChecklistProps {
  readonly game: GameInfo;
  readonly file: string;
  readonly isData: boolean;
  readonly report: Latest<FileReport>;
  onReveal(problem: FileProblem): void;
  onKeep(problem: FileProblem): void;
}

export function Checklist({
  game,
  file,
  isData,
  report: { data, error, stale },
  onReveal,
  onKeep,
}: ChecklistProps): ReactNode {
  // A file that does not load is never run, so its other lines are shown as not checked.
  const ran = data !== undefined && (data.row !== null || data.problems.every((problem) => problem.file !== file));
  const isCode = file.endsWith(".ts");
  // Only a product has hooks to probe. Shared code is just type-checked here, and is probed with the products that use it.
  const hasHooks = isData || (isCode && scenariosOf(file) !== file);
  const seams = game.seams.filter(({ codes }) => hasHooks || (isCode && codes.includes("TYPE_ERROR")));
  const lines = linesOf(seams, data?.problems ?? []).filter(
    ({ name, problems }) => hasHooks || name !== "Conduct" || problems.length > 0,
  );
  return (
    <section aria-label="Seams" aria-busy={stale} className="grid grid-cols-1 gap-3">
      <h2 className="flex items-center justify-between font-semibold">
        Seams
        {stale && <LoaderCircle className="size-3.5 animate-spin text-muted" />}
      </h2>
      <Problem>{error?.message}</Problem>
      <ul className="grid grid-cols-1 gap-2.5">
        {lines.map(({ name, rule, problems }) => {
          let [Icon, tone, state] = [CircleDashed, "text-muted", "Not checked"];
          if (problems.length > 0) [Icon, tone, state] = [CircleX, "text-bad", "Fails"];
          else if (ran && name === "Scenarios" && data?.scenariosPassed === 0) state = "None kept";
          else if (ran) [Icon, tone, state] = [CircleCheck, "text-good", "Passes"];
          return (
            <li key={name} aria-label={`${name}: ${state}`} className="flex gap-2">
              <Icon className={`mt-0.5 size-4 shrink-0 ${tone}`} />
              <div className="grid min-w-0 flex-1 grid-cols-1">
                <p className="font-medium">{name}</p>
                <p className="text-muted text-xs">{state === "None kept" ? "None has been kept for it." : rule}</p>
                {problems.map((problem) => (
                  <div
                    key={JSON.stringify(problem)}
                    className="mt-1.5 grid grid-cols-1 justify-items-start gap-1.5 rounded-control border border-bad/40 bg-bad/5 p-2 text-xs"
                  >
                    <button
                      type="button"
                      className="min-h-6 text-left font-medium font-mono text-bad hover:underline"
                      onClick={() => onReveal(problem)}
                    >
                      {problem.code},{" "}
                      {problem.file === file ? `line ${problem.line}` : `${problem.file}:${problem.line}`}
                    </button>
                    <p className="whitespace-pre-wrap [overflow-wrap:anywhere]">{problem.message}</p>
                    {problem.input && (
                      <details className="w-full">
                        <summary className="cursor-pointer py-1 text-muted">The smallest failing input</summary>
                        <Code label="Failing input" text={JSON.stringify(problem.input, null, 1)} />
                      </details>
                    )}
                    {problem.scenario && (
                      <Button size="sm" onClick={() => onKeep(problem)}>
                        Keep as a scenario
                      </Button>
                    )}
                  </div>
                ))}
              </div>
            </li>
          );
        })}
      </ul>
    </section>
  );
}
