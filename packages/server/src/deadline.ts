/** Rejects with the error that `late` makes if `work` has not ended after some seconds. The work itself goes on. */
export async function withDeadline<T>(work: Promise<T>, seconds: number, late: () => Error): Promise<T> {
  let timer: NodeJS.Timeout | undefined;
  const overdue = new Promise<never>((_resolve, reject) => {
    timer = setTimeout(() => reject(late()), seconds * 1000);
  });
  return Promise.race([work, overdue]).finally(() => clearTimeout(timer));
}
