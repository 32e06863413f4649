import { createHash, timingSafeEqual } from "node:crypto";
import { BoxmanError } from "@boxman/engine";
import { requireRole } from "../accounts/roles.ts";
import { bearerToken, type Route } from "./route.ts";

export const operationRoutes: readonly Route[] = [
  {
    method: "GET",
    path: "/api/health",
    access: "anyone",
    async handle({ releases, store, journal }) {
      await journal.health.check();
      const { releaseId } = await releases.livePublication();
      return { ok: true, database: store.shared ? "postgresql" : "sqlite", release: releaseId };
    },
  },
  {
    method: "GET",
    path: "/api/metrics",
    access: "anyone",
    async handle({ request, response, settings, metrics, identify }) {
      const given = bearerToken(request);
      const { metricsToken } = settings;
      if (given === undefined) requireRole(await identify(), "admin");
      else if (metricsToken === undefined || !timingSafeEqual(hash(given), hash(metricsToken))) {
        throw new BoxmanError("INVALID_TOKEN", "That is not the server's BOXMAN_METRICS_TOKEN.");
      }
      response.setHeader("content-type", metrics.registry.contentType).end(await metrics.registry.metrics());
    },
  },
];

function hash(token: string): Buffer {
  return createHash("sha256").update(token).digest();
}
