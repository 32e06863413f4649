import { OpenApiGeneratorV31, type RouteConfig } from "@asteasolutions/zod-to-openapi";
import { z } from "zod";
import { version } from "../../package.json";
import { REDIRECT, type Route } from "./route.ts";

const refusalSchema = z.object({ code: z.string(), message: z.string() }).meta({ id: "Refusal" });
const SECURITY_SCHEMES = {
  seatToken: { type: "http", scheme: "bearer" },
  apiKey: { type: "apiKey", in: "header", name: "x-api-key" },
  session: { type: "apiKey", in: "header", name: "cookie", description: "The cookie that signing in sets." },
} as const;

/** Returns the OpenAPI 3.1 document of some routes. */
export function describeRoutes(routes: readonly Route[]): object {
  const generator = new OpenApiGeneratorV31(routes.map((each) => ({ type: "route", route: describe(each) })));
  const document = generator.generateDocument({ openapi: "3.1.0", info: { title: "Boxman", version } });
  return { ...document, components: { ...document.components, securitySchemes: SECURITY_SCHEMES } };
}

function describe(route: Route): RouteConfig {
  const { params, query, answer } = route;
  const body = route.body ?? route.upload;
  const key = route.body?.shape.idempotencyKey;
  return {
    method: route.method === "GET" ? "get" : "post",
    path: route.path.replace(/:(\w+)/g, "{$1}"),
    summary: route.summary,
    security: securityOf(route),
    request: {
      params,
      query,
      headers: key && z.object({ "Idempotency-Key": key }),
      body: body ? { content: contentOf(body) } : undefined,
    },
    responses: {
      ...(answer === REDIRECT
        ? { 302: { description: "A redirect." } }
        : { 200: { description: "The answer.", content: contentOf(answer) } }),
      default: { description: "A refusal.", content: contentOf(refusalSchema) },
    },
  };
}

function contentOf(shape: z.ZodType | string): Record<string, { schema: z.ZodType | object }> {
  return typeof shape === "string" ? { [shape]: { schema: {} } } : { "application/json": { schema: shape } };
}

/** Any one of the returned requirements is enough, and an empty one means that none is needed. */
function securityOf({ access, seatToken, path }: Route): Record<string, []>[] {
  if (seatToken) return seatToken === "required" ? [{ seatToken: [] }] : [{ seatToken: [] }, {}];
  if (access === "anyone") return [];
  return path.startsWith("/api/auth/") ? [{ session: [] }] : [{ session: [] }, { apiKey: [] }];
}
