import type { ServerProcess } from "../../packages/server/test/server-process.ts";
import type { Api, Visitor } from "../../packages/server/test/visitor.ts";
import { withServer } from "./measured-server.ts";

/** Runs some work as the first admin of a server that has just started. */
export function withDesigner<T>(work: (admin: Visitor, server: ServerProcess) => Promise<T>): Promise<T> {
  return withServer(async (server) => {
    const admin = await server.firstAdmin();
    try {
      return await work(admin, server);
    } finally {
      admin.disconnect();
    }
  });
}

/** Resolves at a simulation's first figures, or at its end. */
export function reaching({ console }: Api, id: string, point: "figures" | "end"): Promise<void> {
  return new Promise((resolve, onError) => {
    const subscription = console.lab.simulations.watch.subscribe(
      { id },
      {
        onData({ error, state, progress }) {
          if (error) onError(new Error(error));
          if (state !== "done" && !(point === "figures" && progress)) return;
          subscription.unsubscribe();
          resolve();
        },
        onError,
      },
    );
  });
}
