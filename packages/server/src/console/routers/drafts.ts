import { z } from "zod";
import { designerProcedure, router } from "../../trpc.ts";
import { draft, hash, line, name, note } from "./inputs.ts";

const MOST_EDITS_PER_CALL = 20_000;

const path = line(300);
const value = z.union([z.number(), z.boolean(), z.string(), z.null()]);
const edits = z.array(z.object({ path, from: value, to: value })).max(MOST_EDITS_PER_CALL);

export const draftsRouter = router({
  list: designerProcedure.query(({ ctx }) => ctx.console.drafts.list()),

  create: designerProcedure
    .input(z.object({ name }))
    .mutation(({ ctx, input }) => ctx.console.drafts.create(ctx.user.id, input.name)),

  get: designerProcedure.input(draft).query(({ ctx, input }) => ctx.console.drafts.view(input.draft)),

  /** Says only that a draft has changed, so a socket that outlives its user's role learns nothing. */
  watch: designerProcedure
    .input(draft)
    .subscription(({ ctx, input, signal }) => ctx.console.drafts.watch(input.draft, signal)),

  edit: designerProcedure
    .input(draft.extend({ edits }))
    .mutation(({ ctx, input }) => ctx.console.drafts.edit(ctx.user.id, input.draft, input.edits)),

  rename: designerProcedure
    .input(draft.extend({ name }))
    .mutation(({ ctx, input }) => ctx.console.drafts.rename(ctx.user.id, input.draft, input.name)),

  discard: designerProcedure
    .input(draft.extend({ discarded: z.boolean() }))
    .mutation(({ ctx, input }) => ctx.console.drafts.setDiscarded(ctx.user.id, input.draft, input.discarded)),

  move: designerProcedure
    .input(draft.extend({ onto: hash, keep: z.record(path, z.enum(["draft", "live"])) }))
    .mutation(({ ctx, input }) => ctx.console.drafts.move(ctx.user.id, input.draft, input.onto, input.keep)),

  review: designerProcedure.input(draft).query(({ ctx, input }) => ctx.console.publishing.review(input.draft)),

  obstacles: designerProcedure
    .input(draft)
    .query(async ({ ctx, input }) => ctx.console.validation.obstacles(await ctx.console.drafts.editable(input.draft))),

  publish: designerProcedure
    .input(draft.extend({ revision: z.int32(), note: note.min(1) }))
    .mutation(({ ctx, input }) => ctx.console.publishing.publish(ctx.user.id, input.draft, input.revision, input.note)),
});
