import { profileSchema } from "@boxman/engine";
import { z } from "zod";
import { designerProcedure, editorProcedure, router } from "../../trpc.ts";
import { MOST_EDITS_PER_CALL } from "../editing/index.ts";
import { draft, hash, line, name, note, page } from "./inputs.ts";

const path = line(300);
const value = z.union([z.number(), z.boolean(), z.string(), z.null()]);
/** The length is checked first, so that a list that is far too long is refused without a look at its items. */
const edits = z
  .array(z.unknown())
  .max(MOST_EDITS_PER_CALL)
  .pipe(
    z.array(
      z.object({ path, from: value, to: value, clones: z.literal(true).optional(), seen: profileSchema.optional() }),
    ),
  );
const cursor = z.object({ revision: z.int32().min(0), path }).default({ revision: 0, path: "" });
const side = z.enum(["draft", "live"]);
/** The size is checked first here too. A draft with more clashes than this settles them with `rest`. */
const keep = z
  .custom<Record<string, z.input<typeof side>>>(
    (given) => Object.keys(given ?? {}).length <= MOST_EDITS_PER_CALL,
    `may name at most ${MOST_EDITS_PER_CALL} fields`,
  )
  .pipe(z.record(path, side));

export const draftsRouter = router({
  list: editorProcedure.query(({ ctx }) => ctx.console.drafts.list()),

  create: editorProcedure
    .input(z.object({ name }))
    .mutation(({ ctx, input }) => ctx.console.drafts.create(ctx.user.id, input.name)),

  /** Returns a page of a draft's fields. A cursor just after a revision gives only the fields that have changed since. */
  get: editorProcedure
    .input(draft.extend({ cursor }))
    .query(({ ctx, input }) => ctx.console.drafts.page(input.draft, input.cursor)),

  /**
   * This says only that a draft has changed, so a socket that stays open after its user loses the role learns nothing.
   */
  watch: editorProcedure
    .input(draft)
    .subscription(({ ctx, input, signal }) => ctx.console.drafts.watch(input.draft, signal)),

  edit: editorProcedure
    .input(draft.extend({ edits }))
    .mutation(({ ctx, input }) => ctx.console.drafts.edit(ctx.user.id, input.draft, input.edits)),

  rename: editorProcedure
    .input(draft.extend({ name }))
    .mutation(({ ctx, input }) => ctx.console.drafts.rename(ctx.user.id, input.draft, input.name)),

  discard: editorProcedure
    .input(draft.extend({ discarded: z.boolean() }))
    .mutation(({ ctx, input }) => ctx.console.drafts.setDiscarded(ctx.user.id, input.draft, input.discarded)),

  move: editorProcedure
    .input(draft.extend({ onto: hash, keep, rest: side.optional(), revision: z.int32().optional() }))
    .mutation(({ ctx, input: { draft, onto, ...resolutions } }) =>
      ctx.console.drafts.move(ctx.user.id, draft, onto, resolutions),
    ),

  review: editorProcedure
    .input(draft.extend({ page }))
    .query(({ ctx, input }) => ctx.console.comparisons.review(input.draft, input.page)),

  arrivals: editorProcedure
    .input(draft.extend({ page }))
    .query(({ ctx, input }) => ctx.console.comparisons.arrivals(input.draft, input.page)),

  obstacles: editorProcedure.input(draft).query(({ ctx, input }) => ctx.console.publishing.obstacles(input.draft)),

  /**
   * Returns what players would be told of a draft once its events had begun, why publishing it would stop each launch
   * that it would, and whether it would start a season.
   */
  outlook: editorProcedure.input(draft).mutation(async ({ ctx, input }) => {
    const { drafts, editables, publishing } = ctx.console;
    const editable = await drafts.editable(input.draft);
    const { id } = await editables.store(editable);
    return {
      notes: await ctx.notes.between(editable.base, id, Number.POSITIVE_INFINITY),
      clashes: await publishing.clashesWithLaunches(input.draft),
      startsSeason: await publishing.startsSeason(id, { draftId: input.draft }),
    };
  }),

  publish: designerProcedure
    .input(draft.extend({ revision: z.int32(), note: note.min(1), playerNote: note.default("") }))
    .mutation(({ ctx, input: { draft, revision, note, playerNote } }) =>
      ctx.console.publishing.publish(ctx.user.id, draft, revision, note, playerNote),
    ),
});
