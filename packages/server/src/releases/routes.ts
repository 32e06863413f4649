import { z } from "zod";
import { type Route, route } from "../http/route.ts";
import { notesQuerySchema } from "./release-notes.ts";

const itemSchema = z.object({
  change: z.enum(["new", "changed", "removed"]),
  game: z.string().nullable(),
  what: z.string(),
  name: z.string(),
  text: z.string().nullable(),
  details: z.array(z.string()),
});

const notesSchema = z
  .object({
    number: z.int().nullable(),
    at: z.int(),
    words: z.string(),
    items: z.array(itemSchema.loose()),
    more: z.int(),
  })
  .meta({ id: "Notes" });

export const notesRoute: Route = route({
  method: "GET",
  path: "/api/notes",
  summary:
    "Lists what each release changed for players, newest first. `number` is null for one that is staged to the caller.",
  access: "anyone",
  query: notesQuerySchema,
  answer: z.object({ releases: z.array(notesSchema), next: z.int().nullable() }),
  handle: (call) => call.notes.page(call, call.query),
});
