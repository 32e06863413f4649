import type { ServerProcess } from "../../packages/server/test/server-process.ts";
import { PASSWORD } from "../../packages/server/test/test-server.ts";
import { type Api, Visitor } from "../../packages/server/test/visitor.ts";
import { withServer } from "./measured-server.ts";

/** Runs some work as the first admin of a server that has just started. */
export function withDesigner<T>(work: (admin: Visitor, server: ServerProcess) => Promise<T>): Promise<T> {
  return withServer(async (server) => {
    const admin = new Visitor(server.url);
    await admin.ok("POST", "/api/auth/sign-up/email", {
      body: { name: "Admin", email: "admin@example.com", password: PASSWORD },
    });
    const token = new URL(server.setupLink ?? "").searchParams.get("token") ?? "";
    await admin.api.account.claimAdmin.mutate({ token });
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
