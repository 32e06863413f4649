import { BoxmanError, ProductFault } from "@boxman/engine";
import { recordRun } from "../exploits/replay-line.ts";
import { FiringWatch } from "../runs/firing.ts";
import { playRuns } from "../runs/play-runs.ts";
import { playRounds } from "../strategies/play-rounds.ts";
import { playSessions, solveEdges } from "../strategies/play-sessions.ts";
import type { LabHost, LabThread } from "../variant.ts";

const TASKS = { runs: playRuns, record: recordRun, sessions: playSessions, rounds: playRounds, edges: solveEdges };

export type TaskName = keyof typeof TASKS;
export type TaskInput<Name extends TaskName> = Parameters<(typeof TASKS)[Name]>[1];
export type TaskOutput<Name extends TaskName> = ReturnType<(typeof TASKS)[Name]>;

export interface Task {
  readonly name: TaskName;
  readonly input: unknown;
}

/** A refusal is returned as a value, because an error loses its code when it is thrown across threads. */
export type TaskResult = { readonly output: unknown } | { readonly code: string; readonly message: string };

/** Makes the default export of a worker's entry file. */
export function labWorker(host: LabHost): (task: Task) => TaskResult {
  const thread: LabThread = { ...host, controllers: new Map(), firing: new FiringWatch() };
  return ({ name, input }) => {
    try {
      return { output: TASKS[name](thread, input as never) };
    } catch (error) {
      if (error instanceof BoxmanError) return { code: error.code, message: error.message };
      if (!(error instanceof ProductFault)) throw error;
      return { code: error.code, message: `${error.product} faulted in ${error.hook}: ${error.message}` };
    }
  };
}
