import { z } from "zod";
import { designerProcedure, editorProcedure, router } from "../../trpc.ts";
import { assertBenchable, listBenchable } from "../benchable.ts";
import { line, name, note, ordinal, page } from "./inputs.ts";

export const releasesRouter = router({
  live: editorProcedure.query(async ({ ctx }) =>
    ctx.console.publishing.publication((await ctx.releases.livePublication()).number),
  ),

  history: editorProcedure
    .input(z.object({ cursor: ordinal.nullish() }))
    .query(({ ctx, input }) => ctx.console.publishing.history(input.cursor ?? undefined)),

  get: editorProcedure
    .input(z.object({ number: ordinal }))
    .query(({ ctx, input }) => ctx.console.publishing.publication(input.number)),

  compare: editorProcedure.input(z.object({ from: ordinal, to: ordinal, page })).query(async ({ ctx, input }) => {
    const { publishing, comparisons } = ctx.console;
    const [from, to] = [await publishing.publication(input.from), await publishing.publication(input.to)];
    return comparisons.ofReleases(from.release, to.release, input.page);
  }),

  /** Says whether rolling back to a release would start a season. */
  rollBackStartsSeason: editorProcedure.input(z.object({ to: ordinal })).query(async ({ ctx, input: { to } }) => {
    const { publishing } = ctx.console;
    return publishing.startsSeason((await publishing.publication(to)).release, { rollbackTo: to });
  }),

  rollBack: designerProcedure
    .input(z.object({ to: ordinal, after: ordinal }))
    .mutation(({ ctx, input }) => ctx.console.publishing.rollBack(ctx.user.id, input.to, input.after)),

  /** Says what the live release lacks of the built-in game. */
  upgrade: editorProcedure.query(({ ctx }) => ctx.console.upgrades.offer()),

  draftUpgrade: editorProcedure
    .input(z.object({ numbers: z.enum(["shipped", "present"]), replacePushed: z.boolean().default(false) }))
    .mutation(({ ctx, input }) => ctx.console.upgrades.draft(ctx.user.id, input.numbers, input.replacePushed)),

  setPlayerNote: designerProcedure
    .input(z.object({ number: ordinal, playerNote: note }))
    .mutation(({ ctx, input }) => ctx.notes.setWords(ctx.user.id, input.number, input.playerNote)),

  benchings: editorProcedure.query(async ({ ctx }) =>
    (await ctx.db.benching.findMany({ orderBy: { createdAt: "desc" } })).map(({ productId, reason, createdAt }) => ({
      product: productId,
      reason,
      at: createdAt.getTime(),
    })),
  ),

  benchable: editorProcedure.query(({ ctx }) => listBenchable(ctx)),

  /** `product` may also be the id of a boss or a house rule. */
  bench: designerProcedure
    .input(z.object({ product: name, reason: line(200).min(1) }))
    .mutation(async ({ ctx, input }) => {
      await assertBenchable(ctx, input.product);
      await ctx.benchings.bench(ctx.user.id, input.product, input.reason);
    }),

  unbench: designerProcedure
    .input(z.object({ product: name }))
    .mutation(({ ctx, input }) => ctx.benchings.lift(ctx.user.id, input.product)),
});
