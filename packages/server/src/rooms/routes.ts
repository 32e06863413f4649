import { pipeline } from "node:stream/promises";
import { BoxmanError } from "@boxman/engine";
import { requireRole } from "../accounts/roles.ts";
import { bearerToken, type Route, type RouteCall, readJson } from "../http/route.ts";
import { lobbyQuerySchema } from "./lobby.ts";
import { actSchema, createSchema, joinSchema, roomSchema, viewSchema } from "./protocol.ts";
import { writeRecord } from "./record.ts";
import { requireClosed } from "./replays.ts";

export const roomRoutes: readonly Route[] = [
  {
    method: "GET",
    path: "/api/lobby",
    access: "anyone",
    handle: ({ lobby, query }) => lobby.list(lobbyQuerySchema.parse(Object.fromEntries(query))),
  },
  {
    method: "POST",
    path: "/api/rooms",
    access: "anyone",
    handle: async (call) => call.rooms.create(createSchema.parse(await bodyOf(call)), call),
  },
  {
    method: "POST",
    path: "/api/rooms/:id/join",
    access: "anyone",
    handle: async (call) => call.rooms.join(joinSchema.parse({ ...(await bodyOf(call)), ...call.params }), call),
  },
  {
    method: "GET",
    path: "/api/rooms/:id",
    access: "anyone",
    handle({ rooms, request, params }) {
      const { id, token } = viewSchema.parse({ ...params, token: bearerToken(request) });
      return rooms.frame(id, token);
    },
  },
  {
    method: "POST",
    path: "/api/rooms/:id/actions",
    access: "anyone",
    async handle(call) {
      const token = seatTokenOf(call);
      const { idempotencyKey, ...action } = await bodyOf(call);
      const request = actSchema.parse({ ...call.params, token, action, idempotencyKey });
      await call.rooms.act(request);
      const room = await call.rooms.room(request.id);
      return room.frame(room.seatOf(token));
    },
  },
  {
    method: "POST",
    path: "/api/rooms/:id/close",
    access: "anyone",
    async handle(call) {
      const { id } = roomSchema.parse(call.params);
      const token = seatTokenOf(call);
      await call.rooms.close(id, token);
      return call.rooms.frame(id, token);
    },
  },
  {
    method: "GET",
    path: "/api/rooms/:id/record",
    access: "anyone",
    async handle({ rooms, releases, rates, journal, params, address, identify, response }) {
      await rates.take("heavyPerMinute", address);
      const room = await rooms.current(roomSchema.parse(params).id);
      requireClosed(room);
      const { charter } = room.table;
      // It holds the code of a draft.
      if (charter.kind === "preview") requireRole(await identify(), "designer");
      const release = await releases.get(charter.releaseId);
      response.setHeader("content-type", "application/json; charset=utf-8");
      response.setHeader("content-disposition", `attachment; filename="boxman-${charter.id}.json"`);
      await pipeline(writeRecord(charter, release, journal.read(charter.id, 0)), response);
    },
  },
];

/** The body, with the `Idempotency-Key` header as one of its fields. */
async function bodyOf({ request }: RouteCall): Promise<Readonly<Record<string, unknown>>> {
  return { idempotencyKey: request.headers["idempotency-key"], ...(await readJson(request)) };
}

function seatTokenOf({ request }: RouteCall): string {
  const token = bearerToken(request);
  if (token) return token;
  throw new BoxmanError("UNAUTHENTICATED", "Send your seat's token as `Authorization: Bearer TOKEN`.");
}
