import type { ServerResponse } from "node:http";
import { extname } from "node:path";
import { archiveName, PACK_LIMITS } from "@boxman/packs";
import { requireRole } from "../accounts/roles.ts";
import { type Route, readBody } from "../http/route.ts";
import { searchSchema } from "./gallery.ts";
import { packSchema, versionSchema } from "./versions.ts";

/** Everything else is sent as plain text. An SVG can hold script, which the API's sandboxing policy keeps from running. */
const IMAGE_TYPES = new Map([
  [".png", "image/png"],
  [".jpg", "image/jpeg"],
  [".jpeg", "image/jpeg"],
  [".gif", "image/gif"],
  [".webp", "image/webp"],
  [".svg", "image/svg+xml"],
]);

/** A version never changes but it can be withdrawn, so no proxy may keep it, and a browser only for a minute. */
function sendFile(response: ServerResponse, type: string, bytes: Uint8Array): void {
  response.writeHead(200, { "content-type": type, "cache-control": "private, max-age=60" }).end(bytes);
}

const showPack: Route["handle"] = ({ registry, params, identify }) =>
  registry.gallery.detail(packSchema.parse(params), identify);

const yank: Route["handle"] = async ({ registry, params, identify }) =>
  registry.publisher.yank(requireRole(await identify(), "player"), packSchema.parse(params));

export const registryRoutes: readonly Route[] = [
  {
    method: "GET",
    path: "/api/packs",
    access: "anyone",
    handle: ({ registry, query }) => registry.gallery.search(searchSchema.parse(Object.fromEntries(query))),
  },
  {
    method: "POST",
    path: "/api/packs",
    access: "player",
    async handle({ registry, rates, address, identify, request }) {
      await rates.take("heavyPerMinute", address);
      const archive = await readBody(request, PACK_LIMITS.archiveBytes);
      return registry.publisher.publish(requireRole(await identify(), "player"), archive);
    },
  },
  { method: "GET", path: "/api/packs/:name", access: "anyone", handle: showPack },
  { method: "GET", path: "/api/packs/:name/:version", access: "anyone", handle: showPack },
  {
    method: "GET",
    path: "/api/packs/:name/:version/archive",
    access: "anyone",
    async handle({ registry, params, identify, response }) {
      const named = versionSchema.parse(params);
      const archive = await registry.gallery.archive(named, identify);
      response.setHeader("content-disposition", `attachment; filename="${archiveName(named)}"`);
      sendFile(response, "application/gzip", archive);
    },
  },
  {
    method: "GET",
    path: "/api/packs/:name/:version/files/:path",
    access: "anyone",
    async handle({ registry, params, identify, response }) {
      const { path = "" } = params;
      const bytes = await registry.gallery.file(versionSchema.parse(params), path, identify);
      sendFile(response, IMAGE_TYPES.get(extname(path)) ?? "text/plain; charset=utf-8", bytes);
    },
  },
  { method: "POST", path: "/api/packs/:name/yank", access: "player", handle: yank },
  { method: "POST", path: "/api/packs/:name/:version/yank", access: "player", handle: yank },
];
