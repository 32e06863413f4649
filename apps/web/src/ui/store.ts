import { useSyncExternalStore } from "react";

/** Holds a value outside React. Components that read it with `useStore` render again when it changes. */
export class Store<T> {
  readonly initial: T;
  private value: T;
  private readonly listeners = new Set<() => void>();

  constructor(initial: T) {
    this.initial = initial;
    this.value = initial;
  }

  readonly get = (): T => this.value;

  readonly set = (value: T): void => {
    this.value = value;
    for (const listener of this.listeners) listener();
  };

  readonly subscribe = (listener: () => void): (() => void) => {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  };
}

export function useStore<T>(store: Store<T>): T {
  return useSyncExternalStore(store.subscribe, store.get, () => store.initial);
}
