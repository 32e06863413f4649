import { EventEmitter } from "node:events";

/** What processes tell one another. A message only says where to look: the truth is in the database. */
export interface Topics {
  /** Sent by the statement that appends to a log. */
  moved: { readonly room: string; readonly seq: number };
  presence: {
    readonly room: string;
    readonly process: string;
    readonly players: readonly string[];
    readonly ask: boolean;
  };
  lobby: null;
  benchings: null;
  bans: null;
  job: string;
  draft: string;
  /** Messages may have been missed, so all that they keep fresh must be read again. */
  gap: null;
}

export type Topic = keyof Topics;

/** The PostgreSQL channel that carries them, each as the JSON of `[topic, message, sender?]`. */
export const CHANNEL = "boxman";

/** Messages within this process and, if it is given a way to `forward` them, to the others. */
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

  /** Tells only this process. */
  deliver(topic: Topic, message: unknown): void {
    this.emitter.emit(topic, message);
  }

  /** Listens until the function that it returns is called. */
  on<T extends Topic>(topic: T, listener: (message: Topics[T]) => void): () => void {
    this.emitter.on(topic, listener);
    return () => this.emitter.off(topic, listener);
  }

  /** Yields at once, and again after each message about `subject`. Those that come meanwhile count as one. */
  async *changes<T extends Topic>(topic: T, subject: Topics[T], signal?: AbortSignal): AsyncGenerator<void> {
    let changed = true;
    let wake = (): void => {};
    const note = (): void => {
      changed = true;
      wake();
    };
    const stops = [this.on(topic, (message) => message === subject && note()), this.on("gap", note)];
    signal?.addEventListener("abort", note);
    try {
      while (!signal?.aborted) {
        if (changed) {
          changed = false;
          yield;
        } else {
          await new Promise<void>((resolve) => {
            wake = resolve;
          });
        }
      }
    } finally {
      for (const stop of stops) stop();
    }
  }
}
