import { z } from "zod";
import { adminProcedure, designerProcedure, editorProcedure, router } from "../../trpc.ts";
import { approvalRequired } from "../approval/approval.ts";
import { draft, line, note } from "./inputs.ts";

const remark = draft.extend({ text: note.default("") });
const comment = draft.extend({ text: note.min(1) });

export const reviewRouter = router({
  get: editorProcedure.input(draft).query(({ ctx, input }) => ctx.console.draftReviews.get(ctx.user.id, input.draft)),

  comment: editorProcedure
    .input(comment.extend({ path: line(300).optional() }))
    .mutation(({ ctx, input }) => ctx.console.draftReviews.comment(ctx.user.id, input.draft, input.text, input.path)),

  request: editorProcedure
    .input(remark)
    .mutation(({ ctx, input }) => ctx.console.draftReviews.request(ctx.user.id, input.draft, input.text)),

  approve: designerProcedure
    .input(remark.extend({ revision: z.int32() }))
    .mutation(({ ctx, input: { draft, revision, text } }) =>
      ctx.console.draftReviews.approve(ctx.user.id, draft, revision, text),
    ),

  sendBack: designerProcedure
    .input(comment)
    .mutation(({ ctx, input }) => ctx.console.draftReviews.sendBack(ctx.user.id, input.draft, input.text)),

  required: editorProcedure.query(({ ctx }) => approvalRequired(ctx.db)),

  setRequired: adminProcedure
    .input(z.object({ required: z.boolean() }))
    .mutation(({ ctx, input }) => ctx.console.draftReviews.setRequired(ctx.user.id, input.required)),
});
