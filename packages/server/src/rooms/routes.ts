import { modeChain, profileSchema } from "@boxman/engine";
import { z } from "zod";
import { jsonDownload } from "../http/json-download.ts";
import { type Route, route } from "../http/route.ts";
import { lobbyQuerySchema } from "./lobby.ts";
import {
  actSchema,
  joinSchema,
  liveCreateSchema,
  nameSchema,
  removeSchema,
  roomSchema,
  seatSchema,
  viewSchema,
} from "./protocol.ts";
import { RECORD_FORMAT, writeRecord } from "./record.ts";
import { recordContent } from "./record-access.ts";

const frameSchema = z
  .looseObject({
    seq: z.int(),
    view: z.looseObject({}),
    moves: z.array(z.looseObject({ action: z.looseObject({}), label: z.string(), enabled: z.boolean() })),
    choice: z.looseObject({}).nullable(),
    over: z.boolean(),
    player: z.string().nullable(),
    room: z.looseObject({ id: z.string(), game: z.string(), closed: z.boolean() }),
  })
  .meta({ id: "Frame" });

const modeSchema = z
  .looseObject({
    id: z.string(),
    game: z.string(),
    name: z.string(),
    text: z.string(),
    group: z.string().nullable(),
    icon: z.string().nullable(),
    art: z.string().nullable(),
    stake: z.int().nullable(),
    profile: z.string(),
    start: z.array(z.object({ id: z.string(), name: z.string() })).readonly(),
  })
  .meta({ id: "Mode" });

const listingSchema = z
  .looseObject({
    id: z.string(),
    game: z.string(),
    mode: z.string(),
    rules: z.string(),
    profile: z.string(),
    host: z.string().nullable(),
    players: z.int(),
    spectators: z.int(),
    openRoles: z.array(z.string()),
    summary: z.string(),
    activeAt: z.int(),
  })
  .meta({ id: "Listing" });

const objects = z.array(z.looseObject({}));

const atTable = { access: "anyone", params: roomSchema } as const;

export const roomRoutes: readonly Route[] = [
  route({
    method: "GET",
    path: "/api/lobby",
    summary: "Lists the public tables that someone is at, 50 at a time and newest first.",
    access: "anyone",
    query: lobbyQuerySchema.unwrap(),
    answer: z.object({ tables: z.array(listingSchema), next: z.string().nullable() }),
    handle: async (call) => call.lobby.list(call.query, await call.groups.stagedLaunch(call)),
  }),
  route({
    method: "GET",
    path: "/api/modes",
    summary:
      "Lists the modes of the release that the caller's next table gets. A table opens in one with its id as `mode`.",
    access: "anyone",
    query: z.object({ game: nameSchema.optional() }),
    answer: z.object({ release: z.string(), modes: z.array(modeSchema) }),
    async handle({ groups, identify, query: { game } }) {
      const { release } = await groups.placement({ identify });
      const modes = release.modes().filter((mode) => !mode.event && (game === undefined || mode.game === game));
      return { release: release.id, modes: modes };
    },
  }),
  route({
    method: "GET",
    path: "/api/releases/:release/:game/:profile",
    summary:
      "Gives one game's rows and numbers in a release, which a page needs to work out its own views and moves. It has no code, and no rows of an event that has not started.",
    access: "anyone",
    params: z.object({ release: nameSchema, game: nameSchema, profile: z.string().max(100) }),
    answer: z.object({ products: objects, rules: objects, modes: objects.optional(), profile: profileSchema }),
    async handle(call) {
      const { release, game, profile } = call.params;
      const stored = await call.releases.get(release);
      const { content } = stored.controller(game, profile);
      const secret = await call.events.secretRows(stored, content, call);
      const modes = content.mode ? modeChain(stored.catalog, game, content.mode.id) : undefined;
      const defs = <T>(rows: ReadonlyMap<string, { readonly def: T }>): T[] =>
        [...rows].flatMap(([id, { def }]) => (secret.has(id) ? [] : [def]));
      const rows = { products: defs(content.products), rules: defs(content.rules) };
      const values = Object.entries(content.profile).filter(([key]) => !secret.has(key.replace(/\..*/, "")));
      // A release is named by its hash, and this profile's tables never need what is left out, so a browser need not ask again.
      const headers = { "cache-control": "private, max-age=31536000, immutable" };
      return Response.json({ ...rows, modes, profile: Object.fromEntries(values) }, { headers });
    },
  }),
  route({
    method: "POST",
    path: "/api/rooms",
    summary:
      "Opens a table, and seats the caller as its host. With `after`, it joins the next run if that is open already.",
    access: "anyone",
    body: liveCreateSchema,
    answer: seatSchema,
    handle: (call) => call.rooms.create(call.body, call),
  }),
  route({
    ...atTable,
    method: "POST",
    path: "/api/rooms/:id/join",
    summary: "Takes a seat at a table.",
    body: joinSchema.omit({ id: true }),
    answer: seatSchema.omit({ id: true }),
    handle: (call) => call.rooms.join({ ...call.body, ...call.params }, call),
  }),
  route({
    ...atTable,
    method: "GET",
    path: "/api/rooms/:id",
    summary: "Shows a table to the token's seat, or without a token to the public.",
    seatToken: "optional",
    answer: frameSchema,
    handle: ({ rooms, params: { id }, token }) => rooms.frame(id, viewSchema.parse({ id, token }).token),
  }),
  route({
    ...atTable,
    method: "POST",
    path: "/api/rooms/:id/actions",
    summary: "Plays the `action` of one of a frame's moves.",
    seatToken: "required",
    // The game checks the action's own fields.
    body: actSchema.pick({ idempotencyKey: true }).loose(),
    answer: frameSchema,
    async handle({ rooms, params, token, body: { idempotencyKey, ...action } }) {
      const request = actSchema.parse({ ...params, token, action, idempotencyKey });
      await rooms.act(request);
      const room = await rooms.room(request.id);
      // The action is stored by now, so it is answered even if this fails.
      await room.presence.refresh().catch(() => {});
      return room.frame(room.seatOf(request.token));
    },
  }),
  route({
    ...atTable,
    method: "POST",
    path: "/api/rooms/:id/remove",
    summary: "Removes a player or a spectator, for the table's host. With `lock`, nobody more may join.",
    seatToken: "required",
    body: removeSchema.pick({ player: true, lock: true, idempotencyKey: true }),
    answer: frameSchema,
    async handle({ rooms, params, token, body }) {
      await rooms.remove(removeSchema.parse({ ...body, ...params, token }));
      return rooms.frame(params.id, token);
    },
  }),
  route({
    ...atTable,
    method: "POST",
    path: "/api/rooms/:id/close",
    summary: "Closes a table for its host, when nobody else is playing.",
    seatToken: "required",
    answer: frameSchema,
    async handle({ rooms, params: { id }, token }) {
      await rooms.close(id, token);
      return rooms.frame(id, token);
    },
  }),
  route({
    ...atTable,
    method: "GET",
    path: "/api/rooms/:id/record",
    summary: "Downloads a closed table as one file, for `boxman verify`.",
    seatToken: "optional",
    rate: "heavyPerMinute",
    answer: z.object({
      format: z.literal(RECORD_FORMAT),
      version: z.int(),
      table: z.looseObject({}),
      profile: profileSchema,
      packs: objects,
      log: objects,
    }),
    async handle(call) {
      const { id } = call.params;
      const room = await call.rooms.current(id);
      const content = await recordContent(call, room, call.token);
      return jsonDownload(call, `boxman-${id}.json`, writeRecord(room.table.config, content, call.journal.read(id, 0)));
    },
  }),
];
