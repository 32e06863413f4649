import { setTimeout as sleep } from "node:timers/promises";
import type { Place } from "../../packages/server/test/place.ts";
import type { ServerProcess } from "../../packages/server/test/server-process.ts";
import type { Visitor } from "../../packages/server/test/visitor.ts";
import { withServer } from "./measured-server.ts";

/** A server that has just started on new data. */
export interface StallSetting {
  readonly server: ServerProcess;
  readonly place: Place;
  /** Someone who is signed in with the admin role. */
  readonly admin: Visitor;
  /** Runs some work, and adds a row with the longest time that the server's event loop was held meanwhile. */
  measure(name: string, work: () => Promise<unknown>): Promise<void>;
}

/** Each function that a file in `stalls/` exports is one of these. It throws if the server's answer is the wrong one. */
export type StallCase = (setting: StallSetting) => Promise<void>;

const PROBE = new URL("stall-probe.js", import.meta.url);
/** How long the probe is given to report, which also covers work that the server does just after it has answered. */
const SETTLE_MS = 200;

/** Runs a case on a server of its own, and gives the milliseconds of each of its rows. */
export function runStallCase(stallCase: StallCase): Promise<[name: string, milliseconds: number][]> {
  return withServer(
    async (server, place) => {
      const admin = await server.firstAdmin();
      const rows: [string, number][] = [];
      const measure: StallSetting["measure"] = async (name, work) => {
        await sleep(SETTLE_MS);
        const from = server.logged.length;
        await work();
        await sleep(SETTLE_MS);
        const reports = server.logged.slice(from).matchAll(/^event loop held (.+)$/gm);
        rows.push([name, Math.max(0, ...Array.from(reports, ([, held]) => Number(held)))]);
      };
      await stallCase({ server, place, admin, measure });
      return rows;
    },
    { NODE_OPTIONS: `--import=${PROBE}` },
  );
}
