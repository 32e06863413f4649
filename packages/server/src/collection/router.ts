import { z } from "zod";
import type { Context } from "../context.ts";
import { nameSchema, roomSchema } from "../rooms/protocol.ts";
import { publicProcedure, router } from "../trpc.ts";
import { readEarned } from "./earning.ts";
import { Unlocks } from "./unlocks.ts";
import { collectionView, earnedView, modeEntries } from "./views.ts";

const gameSchema = z.object({ game: nameSchema });

async function unlocksOf(ctx: Context, game: string): Promise<Unlocks> {
  const { release } = await ctx.groups.placement(ctx);
  return Unlocks.of(ctx, release, game, (await ctx.identify())?.id);
}

export const collectionRouter = router({
  /** Lists a game's products, rules, modes and feats, with what the caller has unlocked and their record with each. */
  get: publicProcedure
    .input(gameSchema)
    .query(async ({ ctx, input }) => collectionView(await unlocksOf(ctx, input.game))),

  /** Lists only the modes of that. */
  modes: publicProcedure
    .input(gameSchema)
    .query(async ({ ctx, input }) => modeEntries(await unlocksOf(ctx, input.game))),

  /** Says what the caller's run at a table has unlocked, or returns null if it has earned them nothing. */
  earned: publicProcedure.input(roomSchema).query(async ({ ctx, input }) => {
    const user = await ctx.identify();
    if (!user) return null;
    const seats = await ctx.db.member.findMany({
      where: { roomId: input.id, userId: user.id, earned: { not: null } },
      select: { earned: true, room: { select: { game: true } } },
    });
    if (!seats[0]) return null;
    const earned = seats.map((seat) => readEarned(seat.earned));
    return earnedView(await unlocksOf(ctx, seats[0].room.game), earned);
  }),
});
