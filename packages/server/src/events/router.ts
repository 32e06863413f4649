import { BoxmanError } from "@boxman/engine";
import type { GameKit } from "@boxman/engine/kit";
import { z } from "zod";
import type { Caller } from "../accounts/caller.ts";
import { line } from "../console/routers/inputs.ts";
import type { Core } from "../core.ts";
import { type Route, route } from "../http/route.ts";
import { nameSchema } from "../rooms/protocol.ts";
import { startSeason } from "../seasons/seasons.ts";
import { designerProcedure, publicProcedure, router } from "../trpc.ts";
import { type DailyCard, dailyCard } from "./daily-card.ts";
import { today } from "./days.ts";
import type { ListedEvent } from "./event-card.ts";

export const daySchema = z.iso.date("must be a date such as 2027-01-31");

/** Lists today's daily runs, and the events that a visitor may see. */
async function eventsFor(call: Core & Caller): Promise<{ dailies: DailyCard[]; events: ListedEvent[] }> {
  const user = await call.identify();
  const off = await call.dailies.turnedOff();
  const games = call.games.filter(({ game }) => !off.includes(game.id));
  return {
    dailies: await Promise.all(games.map((kit) => dailyCard(call, kit, today(), user?.id))),
    events: await call.events.list((await call.groups.placement(call)).release),
  };
}

function kitOf({ games }: Core, id: string): GameKit {
  const kit = games.find(({ game }) => game.id === id);
  if (!kit) throw new BoxmanError("UNKNOWN_GAME", `There is no game ${JSON.stringify(id)}.`);
  return kit;
}

export const eventsRouter = router({
  list: publicProcedure.query(({ ctx }) => eventsFor(ctx)),

  /** Gives one day's run of a game, and whether it can be started now. */
  daily: publicProcedure
    .input(z.object({ game: nameSchema, day: daySchema.optional() }))
    .query(async ({ ctx, input: { game, day = today() } }) => ({
      ...(await dailyCard(ctx, kitOf(ctx, game), day, (await ctx.identify())?.id)),
      on: !(await ctx.dailies.turnedOff()).includes(game),
    })),
});

/** What designers decide about boards outside a release. */
export const boardsRouter = router({
  startSeason: designerProcedure
    .input(z.object({ after: z.int32().min(1), name: line(40).min(1) }))
    .mutation(({ ctx, input }) => startSeason(ctx.db, ctx.user.id, input.after, input.name)),

  setDaily: designerProcedure
    .input(z.object({ game: nameSchema, on: z.boolean() }))
    .mutation(({ ctx, input }) => ctx.dailies.turn(ctx.user.id, kitOf(ctx, input.game).game.id, input.on)),
});

const eventSchema = z
  .looseObject({
    id: z.string(),
    game: z.string(),
    name: z.string(),
    text: z.string(),
    icon: z.string().nullable(),
    art: z.string().nullable(),
    start: z.array(z.object({ id: z.string(), name: z.string() })),
    startsAt: z.int(),
    endsAt: z.int(),
    state: z.enum(["upcoming", "running", "ended"]),
  })
  .meta({ id: "Event" });

export const eventRoutes: readonly Route[] = [
  route({
    method: "GET",
    path: "/api/events",
    summary: "Lists today's daily runs, and then the events. A table opens in one with its id as `event`.",
    access: "anyone",
    query: z.object({ game: nameSchema.optional() }),
    answer: z.object({ events: z.array(eventSchema) }),
    async handle(call) {
      const { dailies, events } = await eventsFor(call);
      return { events: [...dailies, ...events].filter(({ game }) => game === (call.query.game ?? game)) };
    },
  }),
];
