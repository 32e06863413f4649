import { type Route, route } from "../http/route.ts";
import { notesQuerySchema } from "./release-notes.ts";

export const notesRoute: Route = route({
  method: "GET",
  path: "/api/notes",
  summary: "Lists what each release changed for players, newest first.",
  access: "anyone",
  query: notesQuerySchema,
  handle: (call) => call.notes.page(call, call.query),
});
