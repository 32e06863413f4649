import { z } from "zod";
import { audit } from "../accounts/audit.ts";
import { requireScopes } from "../accounts/key-scopes.ts";
import { name, note } from "../console/routers/inputs.ts";
import { readBody } from "../http/body.ts";
import { type Route, route } from "../http/route.ts";
import { contentSchema, MAX_CONTENT_BYTES } from "./content.ts";
import { push, pushedSchema } from "./push.ts";

// A key acts as a player, so these routes admit players, and then ask for a scope and the role that goes with it.

export const releaseFileRoutes: readonly Route[] = [
  route({
    method: "GET",
    path: "/api/content",
    summary:
      "Gives the files and profiles of the live release, or of a numbered one. It is for staff, or a key with `release:pull`.",
    access: "player",
    rate: "heavyPerMinute",
    query: z.object({ release: z.coerce.number().pipe(z.int32().min(1)).optional() }),
    answer: contentSchema.extend({ number: z.int() }),
    async handle(call) {
      const { id, key } = await requireScopes(call, "release:pull");
      const { publishing, editables, thread } = call.console;
      const number = call.query.release ?? (await call.releases.livePublication()).number;
      const { packs, written } = await editables.released((await publishing.publication(number)).release);
      const body = await thread.call("writeContent", {
        number,
        packs: packs.map(({ pack, source }) => ({ name: pack.manifest.name, files: source })),
        profiles: Object.fromEntries(written),
      });
      await audit(call.db, id, "release.pull", `Release ${number}`, { key });
      return new Response(new Uint8Array(body), { headers: { "content-type": "application/json; charset=utf-8" } });
    },
  }),
  route({
    method: "POST",
    path: "/api/content",
    summary:
      "Makes a draft of the content in the body. It is for staff, or a key with `release:push`, and `release:publish` to publish it. `draft` is null if nothing changes.",
    access: "player",
    rate: "heavyPerMinute",
    query: z.object({
      name: name.default("Pushed from files"),
      publish: z.stringbool().default(false),
      note: note.min(1).default("Pushed from files"),
      playerNote: note.default(""),
    }),
    upload: "application/json",
    answer: pushedSchema,
    async handle(call) {
      const user = await requireScopes(
        call,
        "release:push",
        ...(call.query.publish ? ["release:publish" as const] : []),
      );
      const content = await call.console.thread.call("parseContent", await readBody(call.request, MAX_CONTENT_BYTES));
      return push(call, user, content, call.query);
    },
  }),
];
