import { skipToken, useQuery } from "@tanstack/react-query";
import { useSubscription } from "@trpc/tanstack-react-query";
import { type ReactNode, useState } from "react";
import { api } from "#api/client.ts";
import { useTRPC } from "#api/trpc.tsx";
import { Failed } from "#ui/states.tsx";
import { useParam } from "#ui/use-param.ts";
import type { Api } from "../workspace/workspace.ts";
import { Picker, TaskButton } from "./controls.tsx";
import { percent } from "./format.ts";
import { useCaveats } from "./use-caveats.ts";

type Kind = "simulations" | "searches" | "exploits" | "tunings";
type Job<K extends Kind> = Api["lab"][K]["watch"] extends AsyncIterable<infer Sent> ? Sent : never;
type AnyJob = Job<"simulations"> | Job<"searches"> | Job<"exploits"> | Job<"tunings">;

export interface Jobs<J extends { input: unknown; result: unknown }> {
  /** The job that the page's address names, or else the latest job. */
  readonly job: J | undefined;
  /** The job's result, or its figures so far. */
  readonly report: NonNullable<J["result"]> | undefined;
  readonly earlier: readonly { readonly id: string; readonly input: J["input"]; readonly createdAt: number }[];
  /** True once the list has loaded and has no jobs. */
  readonly none: boolean;
  readonly busy: boolean;
  /** A warning that the draft or the live release has changed since the job began. */
  readonly caveat: string | undefined;
  readonly error: { readonly message: string } | null;
  retry(): void;
  show(id: string): void;
}

/** Follows the jobs of one kind about one subject, such as a draft. `param` names the job in the page's address. */
export function useJobs(kind: "simulations", subject: string, param?: string): Jobs<Job<"simulations">>;
export function useJobs(kind: "searches", subject: string): Jobs<Job<"searches">>;
export function useJobs(kind: "exploits", subject: string): Jobs<Job<"exploits">>;
export function useJobs(kind: "tunings", subject: string): Jobs<Job<"tunings">>;
export function useJobs(kind: Kind, subject: string, param = "job"): Jobs<{ input: unknown; result: unknown }> {
  // The kinds differ only in their inputs and reports, which are passed through here unread.
  const name = kind as "simulations";
  const [wanted, show] = useParam(param);
  const list = useQuery({
    queryKey: ["console-jobs", name, subject, wanted],
    queryFn: () => api.console.lab[name].list.query({ subject }),
    gcTime: 0,
  });
  const id = wanted || list.data?.[0]?.id;
  // Keep the last update here, because a subscription drops its data when it ends, which it does when the job is over.
  const [seen, onData] = useState<Job<"simulations">>();
  const watched = useSubscription(
    useTRPC().console.lab[name].watch.subscriptionOptions(id ? { id } : skipToken, { onData }),
  );
  const job = seen?.id === id ? seen : undefined;
  const caveat = useCaveats(subject)(job);
  return {
    job,
    report: job?.result ?? job?.progress?.report,
    earlier: list.data ?? [],
    none: !id && list.isSuccess,
    busy: job?.state === "queued" || job?.state === "running",
    caveat,
    error: watched.error ?? list.error,
    retry: () => (watched.error ? watched.reset() : void list.refetch()),
    show,
  };
}

interface JobBarProps<J extends AnyJob> {
  readonly jobs: Jobs<J>;
  describe(input: J["input"]): string;
}

const STATES = {
  queued: "Waiting its turn",
  running: "Running",
  done: "Done",
  failed: "Failed",
  cancelled: "Cancelled",
};

/** Shows a job's progress, with controls that cancel it or show an earlier job. */
export function JobBar<J extends AnyJob>({
  jobs: { job, earlier, busy, caveat, error, retry, show },
  describe,
}: JobBarProps<J>): ReactNode {
  if (error) return <Failed error={error} onRetry={retry} />;
  if (!job) return null;
  const share = job.state === "done" ? 1 : (job.progress?.share ?? 0);
  const options = (earlier.some(({ id }) => id === job.id) ? earlier : [job, ...earlier]).map(
    ({ id, input, createdAt }) =>
      [
        id,
        `${new Date(createdAt).toLocaleString([], { dateStyle: "short", timeStyle: "short" })}: ${describe(input)}`,
      ] as const,
  );
  return (
    <div className="grid grid-cols-1 gap-2">
      <div className="flex flex-wrap items-center gap-3">
        <p role="status" className="font-medium">
          {STATES[job.state]}
        </p>
        <div
          role="progressbar"
          aria-label="Progress"
          aria-valuenow={Math.round(share * 100)}
          aria-valuetext={percent(share)}
          className="h-1 min-w-24 flex-1 overflow-hidden rounded-full bg-line"
        >
          <div
            className={busy ? "h-full bg-accent transition-[width]" : "h-full bg-line-strong/50"}
            style={{ width: percent(share) }}
          />
        </div>
        {busy && <TaskButton work={() => api.console.lab.cancel.mutate({ id: job.id })}>Cancel</TaskButton>}
        <Picker label="Results" options={options} value={job.id} onChange={show} />
      </div>
      {caveat && <p className="text-warn">{caveat}</p>}
      {job.error && <Failed title="It could not be finished" error={{ message: job.error }} />}
    </div>
  );
}
