import { z } from "zod";
import { cursorSchema } from "../../rooms/paging.ts";
import { editorProcedure, router } from "../../trpc.ts";
import { hash, name } from "./inputs.ts";

export const insightsRouter = router({
  played: editorProcedure
    .input(z.object({ release: hash, game: name, profile: name }))
    .query(async ({ ctx, input }) => {
      const { content } = (await ctx.releases.get(input.release)).controller(input.game, input.profile);
      return ctx.console.insights.played(input, [...content.products.keys()]);
    }),

  faults: editorProcedure.query(({ ctx }) => ctx.console.insights.faults()),

  tables: editorProcedure
    .input(z.object({ cursor: cursorSchema }))
    .query(({ ctx, input }) => ctx.console.insights.tables(ctx.rooms, input.cursor)),

  tableCounts: editorProcedure.query(({ ctx }) => ctx.console.insights.tableCounts()),
});
