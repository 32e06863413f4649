import { useEffect, useRef, useState } from "react";

export interface Latest<T> {
  /** The last answer. While `stale` is true, it answers an earlier question. */
  readonly data: T | undefined;
  readonly error: Error | undefined;
  readonly stale: boolean;
}

/** Calls `ask` after a pause whenever `question` changes. Calls run one at a time, and outdated ones are skipped. */
export function useLatest<T>(question: unknown, ask: () => Promise<T>, pauseMs: number): Latest<T> {
  const key = JSON.stringify(question);
  const [answer, setAnswer] = useState<{ key?: string; data?: T; error?: Error }>({});
  const asking = useRef(ask);
  asking.current = ask;
  const turn = useRef<Promise<unknown> | undefined>(undefined);
  useEffect(() => {
    let wanted = true;
    const run = async (): Promise<void> => {
      if (!wanted) return;
      try {
        setAnswer({ key, data: await asking.current() });
      } catch (error) {
        setAnswer({ key, error: error as Error });
      }
    };
    const enqueue = (): void => {
      turn.current = Promise.resolve(turn.current).then(run);
    };
    const timer = setTimeout(enqueue, turn.current ? pauseMs : 0);
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [key, pauseMs]);
  return { data: answer.data, error: answer.error, stale: answer.key !== key };
}
