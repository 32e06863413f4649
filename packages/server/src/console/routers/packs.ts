import { z } from "zod";
import { verdictLetter } from "../../mail/letters.ts";
import { notify } from "../../mail/notify.ts";
import { designerProcedure, editorProcedure, router } from "../../trpc.ts";
import { packsToAdd } from "../drafts/inclusion.ts";
import { draftOrLive, name, note } from "./inputs.ts";

const version = z.object({ name, version: name });

export const packsRouter = router({
  queue: editorProcedure
    .input(z.object({ review: z.enum(["pending", "approved", "rejected"]) }))
    .query(({ ctx, input }) => ctx.console.reviews.list(input.review)),

  dossier: editorProcedure.input(version).query(({ ctx, input }) => ctx.console.reviews.dossier(input)),

  toAdd: editorProcedure.input(version.extend(draftOrLive.shape)).query(async ({ ctx, input }) => {
    const packs = await packsToAdd(ctx.registry.versions, await ctx.console.drafts.editable(input.draft), input);
    return packs.map(({ hash, manifest: { name, version } }) => ({ name, version, hash }));
  }),

  decide: designerProcedure
    .input(version.extend({ review: z.enum(["approved", "rejected"]), note }))
    .mutation(async ({ ctx, input }) => {
      await ctx.console.reviews.decide(ctx.user.id, input, input.review, input.note);
      const letter = verdictLetter(ctx.site.url, input.name, input.version, input.review === "approved", input.note);
      notify(ctx, { packs: { some: { name: input.name } }, id: { not: ctx.user.id } }, letter);
    }),
});
