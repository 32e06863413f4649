import { EventEmitter, once } from "node:events";

/** The messages that processes send one another. Each is short, and only says what to read from the database. */
export interface Topics {
  /** A table's log has grown. The SQL statement that appends the entry sends this, to the table's holders alone. */
  moved: { readonly room: string; readonly seq: number };
  /** The id of a table whose watchers have changed. This too goes only to its holders. */
  presence: string;
  benchings: null;
  bans: null;
  hiddenNames: null;
  /** An account has been deleted, so some tables' `formerNames` have grown. */
  formerNames: null;
  /** The id of a job that has changed. */
  job: string;
  /** The id of a draft that has changed. */
  draft: string;
  /** The id of a closed table whose next run has opened or closed. */
  nextRun: string;
  /** Messages may have been missed, so everything that depends on them must be read again. */
  gap: null;
}

export type Topic = keyof Topics;

/** The PostgreSQL channel that carries the messages for all processes, each as the JSON of `[topic, message, sender?]`. */
export const CHANNEL = "boxman";

/** Delivers messages within this process, and to the other processes if it is given a `forward` function. */
export class Bus {
  private readonly emitter = new EventEmitter().setMaxListeners(0);
  private readonly forward: ((topic: Topic, message: unknown) => void) | undefined;

  constructor(forward?: (topic: Topic, message: unknown) => void) {
    this.forward = forward;
  }

  publish<T extends Topic>(topic: T, message: Topics[T]): void {
    this.deliver(topic, message);
    this.forward?.(topic, message);
  }

  /** Delivers a message within this process only. */
  deliver(topic: Topic, message: unknown): void {
    this.emitter.emit(topic, message);
  }

  /** Adds a listener, and returns a function that removes it. */
  on<T extends Topic>(topic: T, listener: (message: Topics[T]) => void): () => void {
    this.emitter.on(topic, listener);
    return () => this.emitter.off(topic, listener);
  }

  /** Yields at once, and again after each message about `subject`. Messages that arrive between yields count as one. */
  async *changes<T extends Topic>(topic: T, subject: Topics[T], signal?: AbortSignal): AsyncGenerator<void> {
    let changed = false;
    const waiting = new EventEmitter();
    const note = (): void => {
      changed = true;
      waiting.emit("change");
    };
    const stops = [this.on(topic, (message) => message === subject && note()), this.on("gap", note)];
    try {
      while (!signal?.aborted) {
        changed = false;
        yield;
        if (!changed) await once(waiting, "change", { signal }).catch(() => {});
      }
    } finally {
      for (const stop of stops) stop();
    }
  }
}
