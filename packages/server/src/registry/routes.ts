import { archiveName, PACK_LIMITS, pictureType } from "@boxman/packs";
import { z } from "zod";
import { requireRole } from "../accounts/roles.ts";
import { readBody } from "../http/body.ts";
import { NOTHING, type Route, route } from "../http/route.ts";
import { packDetailSchema, packSummarySchema, publishedSchema } from "./answers.ts";
import { artRoute } from "./art.ts";
import { searchSchema } from "./gallery.ts";
import { versionSchema } from "./versions.ts";

/** A version never changes but it can be withdrawn, so no proxy may keep it, and a browser only for a minute. */
function fileAnswer(type: string, bytes: Uint8Array): Response {
  return new Response(new Uint8Array(bytes), {
    headers: { "content-type": type, "cache-control": "private, max-age=60" },
  });
}

/** Returns the routes that a pack and one of its versions both have. */
function routesOf(path: string, params: z.ZodObject & z.ZodType<{ name: string }>, subject: string): Route[] {
  return [
    route({
      method: "GET",
      path,
      summary: `Shows ${subject}.`,
      access: "anyone",
      params,
      answer: packDetailSchema,
      handle: ({ registry, params, identify }) => registry.gallery.detail(params, identify),
    }),
    route({
      method: "POST",
      path: `${path}/yank`,
      summary: `Takes down ${subject}, for its owner or a designer.`,
      access: "player",
      params,
      answer: NOTHING,
      handle: async ({ registry, params, identify }) =>
        registry.publisher.yank(requireRole(await identify(), "player"), params),
    }),
  ];
}

export const registryRoutes: readonly Route[] = [
  route({
    method: "GET",
    path: "/api/packs",
    summary: "Searches the registry.",
    access: "anyone",
    query: searchSchema,
    answer: z.object({ packs: z.array(packSummarySchema), next: z.string().nullable() }),
    handle: ({ registry, query }) => registry.gallery.search(query),
  }),
  route({
    method: "POST",
    path: "/api/packs",
    summary: "Publishes the archive in the body.",
    access: "player",
    rate: "heavyPerMinute",
    upload: "application/gzip",
    answer: publishedSchema,
    async handle({ registry, identify, request }) {
      const archive = await readBody(request, PACK_LIMITS.archiveBytes);
      return registry.publisher.publish(requireRole(await identify(), "player"), archive);
    },
  }),
  ...routesOf("/api/packs/:name", versionSchema.pick({ name: true }), "a pack"),
  ...routesOf("/api/packs/:name/:version", versionSchema, "one version of a pack"),
  route({
    method: "GET",
    path: "/api/packs/:name/:version/archive",
    summary: "Downloads a version's archive.",
    access: "anyone",
    params: versionSchema,
    answer: "application/gzip",
    async handle({ registry, params, identify, response }) {
      const archive = await registry.gallery.archive(params, identify);
      response.setHeader("content-disposition", `attachment; filename="${archiveName(params)}"`);
      return fileAnswer("application/gzip", archive);
    },
  }),
  route({
    method: "GET",
    path: "/api/packs/:name/:version/files/:path",
    summary: "Gives one of a version's files, by its percent-encoded path.",
    access: "anyone",
    params: versionSchema.extend({ path: z.string() }),
    answer: "*/*",
    async handle({ registry, params: { path, ...named }, identify }) {
      const bytes = await registry.gallery.file(named, path, identify);
      // An SVG can hold script, which the API's sandboxing policy keeps from running.
      return fileAnswer(pictureType(path) ?? "text/plain; charset=utf-8", bytes);
    },
  }),
  artRoute,
];
