import { hash, timingSafeEqual } from "node:crypto";
import { BoxmanError } from "@boxman/engine";
import { z } from "zod";
import { requireRole } from "../accounts/roles.ts";
import { isShared } from "../database/store.ts";
import type { Route } from "./route.ts";

export const operationRoutes: readonly Route[] = [
  {
    method: "GET",
    path: "/api/health",
    summary: "Checks that the database can be read and written.",
    access: "anyone",
    answer: z.object({ ok: z.literal(true), database: z.enum(["sqlite", "postgresql"]), release: z.string() }),
    async handle({ releases, store, journal }) {
      await journal.health.check();
      const { releaseId } = await releases.livePublication();
      return { ok: true, database: isShared(store) ? "postgresql" : "sqlite", release: releaseId };
    },
  },
  {
    method: "GET",
    path: "/api/metrics",
    summary: "Gives Prometheus metrics to an admin, or to the bearer of BOXMAN_METRICS_TOKEN.",
    access: "anyone",
    answer: "text/plain",
    async handle({ token, settings: { metricsToken }, metrics: { registry }, identify }) {
      if (token === undefined) requireRole(await identify(), "admin");
      else if (metricsToken === undefined || !timingSafeEqual(digest(token), digest(metricsToken))) {
        throw new BoxmanError("INVALID_TOKEN", "That is not the server's BOXMAN_METRICS_TOKEN.");
      }
      return new Response(await registry.metrics(), { headers: { "content-type": registry.contentType } });
    },
  },
];

function digest(token: string): Buffer {
  return hash("sha256", token, "buffer");
}
