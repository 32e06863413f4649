import { useState } from "react";
import { messageOf } from "./message-of.ts";

export interface Task {
  readonly busy: boolean;
  readonly error: string | undefined;
  /** Makes an event handler that runs `work`, unless the previous call is still running. */
  handler<E extends Pick<Event, "preventDefault">>(work: (event: E) => Promise<unknown>): (event: E) => Promise<void>;
}

/** Tracks whether the work that a button or a form started is still running, and why it failed. */
export function useTask(): Task {
  const [{ busy, error }, setState] = useState<{ busy: boolean; error?: string }>({ busy: false });
  return {
    busy,
    error,
    handler: (work) => async (event) => {
      event.preventDefault();
      if (busy) return;
      setState({ busy: true });
      try {
        await work(event);
        setState({ busy: false });
      } catch (failure) {
        setState({ busy: false, error: messageOf(failure as Error) });
      }
    },
  };
}
