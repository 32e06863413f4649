import { BoxmanError, ProductFault } from "@boxman/engine";
import { asSupervised } from "@boxman/packs";
import { playRuns } from "../runs/play-runs.ts";
import { playSessions, solveEdges } from "../strategies/play-sessions.ts";
import type { LabHost } from "../variant.ts";

const TASKS = { runs: playRuns, sessions: playSessions, edges: solveEdges };

export type TaskName = keyof typeof TASKS;
export type TaskInput<Name extends TaskName> = Parameters<(typeof TASKS)[Name]>[1];
export type TaskOutput<Name extends TaskName> = ReturnType<(typeof TASKS)[Name]>;

export interface Task {
  readonly name: TaskName;
  readonly input: unknown;
  /** The sender will end the thread if it takes too long. */
  readonly supervised?: true;
}

/** An error's code does not survive being thrown across threads, so a refusal comes back as a value. */
export type TaskResult = { readonly output: unknown } | { readonly code: string; readonly message: string };

/** What a worker's entry file exports as its default. */
export function labWorker(host: LabHost): (task: Task) => TaskResult {
  return ({ name, input, supervised }) => {
    const work = (): unknown => TASKS[name](host, input as never);
    try {
      return { output: supervised ? asSupervised(work) : work() };
    } catch (error) {
      if (error instanceof BoxmanError) return { code: error.code, message: error.message };
      if (!(error instanceof ProductFault)) throw error;
      return { code: error.code, message: `${error.product} faulted in ${error.hook}: ${error.message}` };
    }
  };
}
