import type { TableReader } from "@boxman/engine";
import { observable } from "@trpc/server/observable";
import { z } from "zod";
import type { Context } from "../context.ts";
import { DEFAULT_PROFILE } from "../releases/release.ts";
import { notesQuerySchema } from "../releases/release-notes.ts";
import { listSeasons } from "../seasons/seasons.ts";
import { guestProcedure, publicProcedure, router } from "../trpc.ts";
import type { Watcher } from "./audience.ts";
import { bestRuns, largestParty } from "./best-runs.ts";
import { boardFor, boardSchema } from "./board-request.ts";
import { frameOf } from "./frame.ts";
import { statisticsOf, tablesOf } from "./history.ts";
import { lobbyQuerySchema } from "./lobby.ts";
import { watchNextRun } from "./next-run.ts";
import { cursorSchema } from "./paging.ts";
import {
  actSchema,
  type Frame,
  joinSchema,
  liveCreateSchema,
  nameSchema,
  type RoomUpdate,
  removeSchema,
  roomSchema,
  type StateFrame,
  seatSchema,
  viewSchema,
  watchSchema,
} from "./protocol.ts";

const after = z.int32().min(0).default(0);

function subscribeTo<F extends Frame | StateFrame>(frameFrom: (reader: TableReader, known: StateFrame) => F) {
  return publicProcedure.input(watchSchema).subscription(async ({ ctx, input: { id, token, paced } }) => {
    const room = await ctx.rooms.current(id);
    const seat = await ctx.rooms.viewer(room, token);
    return observable<RoomUpdate<F>>((observer) => {
      const watcher: Watcher<F> = {
        seat,
        paced,
        frameFrom: (known) => frameFrom(room.table.controller, known),
        send: (update) => observer.next("frame" in update ? { ...update, build: ctx.buildId } : update),
      };
      const stopWatchingRoom = room.watch(watcher);
      const stopWatchingToken = ctx.rooms.watchToken(token, (error) => observer.error(error));
      return () => {
        stopWatchingRoom();
        stopWatchingToken();
      };
    });
  });
}

export const roomsRouter = router({
  options: publicProcedure.query(async ({ ctx }) => {
    const { release } = await ctx.groups.placement(ctx);
    const games = ctx.games.map(({ game: { id, name, ruleSets, roles } }) => ({ id, name, ruleSets, roles }));
    const modes = release.modes().filter(({ event }) => !event);
    return { release: release.id, profiles: Object.keys(release.profiles), modes, games };
  }),

  create: publicProcedure.input(liveCreateSchema).mutation(({ ctx, input }) => ctx.rooms.create(input, ctx)),

  join: publicProcedure.input(joinSchema).mutation(({ ctx, input }) => ctx.rooms.join(input, ctx)),

  seat: publicProcedure.input(roomSchema).query(async ({ ctx, input }) => {
    const user = await ctx.identify();
    return user && ctx.rooms.seat(input.id, user);
  }),

  get: publicProcedure.input(viewSchema).query(({ ctx, input }) => ctx.rooms.frame(input.id, input.token)),

  /** Sends the frames that `get` gives, as one whole frame and then patches. */
  watch: subscribeTo(frameOf),

  /** Is like `watch`, but sends only what a seat may know, for a page that works out its own view and moves. */
  watchState: subscribeTo((_reader, known) => known),

  act: publicProcedure.input(actSchema).mutation(({ ctx, input }) => ctx.rooms.act(input)),

  remove: publicProcedure.input(removeSchema).mutation(({ ctx, input }) => ctx.rooms.remove(input)),

  /** Tells a seat at a closed table who has opened the next run, which `create` joins when it is given `after`. */
  watchNext: publicProcedure
    .input(seatSchema)
    .subscription(async ({ ctx, input, signal }) => watchNextRun(ctx, await ctx.rooms.formerSeat(input), signal)),

  close: publicProcedure.input(seatSchema).mutation(({ ctx, input }) => ctx.rooms.close(input.id, input.token)),

  /** Returns the face of every product at a table, or of a game on the caller's release, less its modes' own. */
  cards: publicProcedure.input(z.union([roomSchema, z.object({ game: nameSchema })])).query(async ({ ctx, input }) => {
    if ("game" in input) {
      const { content } = (await ctx.groups.placement(ctx)).release.controller(input.game, DEFAULT_PROFILE);
      return [...content.products.values()].flatMap(({ def, card }) => (def.mode ? [] : card));
    }
    const { config, controller } = (await ctx.rooms.room(input.id)).table;
    const secret = await ctx.events.secretRows(await ctx.releases.get(config.releaseId), controller.content, ctx);
    return [...controller.content.products.values()].flatMap(({ id, card }) => (secret.has(id) ? [] : card));
  }),

  events: publicProcedure.input(viewSchema.extend({ after })).query(async ({ ctx, input }) => {
    await ctx.rates.take("arrivalsPerMinute", ctx.address);
    const room = await ctx.rooms.current(input.id);
    return ctx.replays.events(room, await ctx.rooms.viewer(room, input.token), input.after);
  }),

  replay: publicProcedure.input(roomSchema.extend({ after })).query(async ({ ctx, input }) => {
    await ctx.rates.take("heavyPerMinute", ctx.address);
    return ctx.replays.page(await ctx.rooms.current(input.id), input.after);
  }),
});

export const lobbyRouter = router({
  list: publicProcedure
    .input(lobbyQuerySchema)
    .query(async ({ ctx, input }) => ctx.lobby.list(input, await ctx.groups.stagedLaunch(ctx))),

  watch: publicProcedure.subscription(async ({ ctx, signal }) =>
    ctx.lobby.watch(signal, await ctx.groups.stagedLaunch(ctx)),
  ),
});

async function afterOldResults<T>({ ctx, next }: { ctx: Context; next(): Promise<T> }): Promise<T> {
  await ctx.oldResults.complete();
  return next();
}

export const historyRouter = router({
  tables: guestProcedure
    .input(z.object({ cursor: cursorSchema }).prefault({}))
    .use(afterOldResults)
    .query(({ ctx, input }) => tablesOf(ctx, ctx.user.id, input.cursor)),

  statistics: guestProcedure.use(afterOldResults).query(({ ctx }) => statisticsOf(ctx.db, ctx.user.id)),

  bestRuns: publicProcedure
    .input(boardSchema.extend({ partySize: z.int32().min(1).default(1) }))
    .use(afterOldResults)
    .query(async ({ ctx, input }) => bestRuns(ctx, { ...(await boardFor(ctx, input)), partySize: input.partySize })),

  largestParty: publicProcedure
    .input(boardSchema)
    .use(afterOldResults)
    .query(async ({ ctx, input }) => largestParty(ctx.db, await boardFor(ctx, input))),

  seasons: publicProcedure.query(({ ctx }) => listSeasons(ctx.db)),

  notes: publicProcedure.input(notesQuerySchema.prefault({})).query(({ ctx, input }) => ctx.notes.page(ctx, input)),

  /** Lists the latest publications, newest first. A note is for staff, so it is not here. */
  releases: publicProcedure.query(async ({ ctx }) => {
    const latest = await ctx.db.publication.findMany({ orderBy: { number: "desc" }, take: 100 });
    return latest.map(({ number, releaseId, createdAt }) => ({
      number,
      release: releaseId,
      publishedAt: createdAt.getTime(),
    }));
  }),
});
