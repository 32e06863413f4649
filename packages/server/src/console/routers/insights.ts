import { z } from "zod";
import { cursorSchema } from "../../rooms/paging.ts";
import { designerProcedure, router } from "../../trpc.ts";
import { hash, name } from "./inputs.ts";

export const insightsRouter = router({
  played: designerProcedure
    .input(z.object({ release: hash, game: name, profile: name }))
    .query(async ({ ctx, input }) => {
      const { content } = (await ctx.releases.get(input.release)).controller(input.game, input.profile);
      return ctx.console.insights.played(input, [...content.products.keys()]);
    }),

  faults: designerProcedure.query(({ ctx }) => ctx.console.insights.faults()),

  tables: designerProcedure
    .input(z.object({ cursor: cursorSchema }))
    .query(({ ctx, input }) => ctx.console.insights.tables(ctx.rooms, input.cursor)),

  tableCounts: designerProcedure.query(({ ctx }) => ctx.console.insights.tableCounts()),
});
