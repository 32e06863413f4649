import { z } from "zod";
import { designerProcedure, router } from "../../trpc.ts";
import { name, note } from "./inputs.ts";

const version = z.object({ name, version: name });

export const packsRouter = router({
  queue: designerProcedure
    .input(z.object({ review: z.enum(["pending", "approved", "rejected"]) }))
    .query(({ ctx, input }) => ctx.console.reviews.list(input.review)),

  dossier: designerProcedure.input(version).query(({ ctx, input }) => ctx.console.reviews.dossier(input)),

  decide: designerProcedure
    .input(version.extend({ review: z.enum(["approved", "rejected"]), note }))
    .mutation(({ ctx, input }) => ctx.console.reviews.decide(ctx.user.id, input, input.review, input.note)),
});
