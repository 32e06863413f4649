/** Does pieces of work one at a time, in the order in which they came. One that fails does not stop the next. */
export class OneAtATime {
  /** Resolves once all the work given so far is over, and never rejects. */
  idle: Promise<unknown> = Promise.resolve();

  run<T>(work: () => Promise<T>): Promise<T> {
    const done = this.idle.then(() => work());
    this.idle = done.catch(() => {});
    return done;
  }
}
