import { z } from "zod";
import { playerProcedure, publicProcedure, router } from "../trpc.ts";

export const accountRouter = router({
  me: publicProcedure.query(async ({ ctx }) => {
    const user = await ctx.identify();
    return user && { id: user.id, name: user.name, email: user.email, role: user.role };
  }),

  claimAdmin: playerProcedure
    .input(z.object({ token: z.string().regex(/^[\w-]{1,100}$/, "is not from a set-up link") }))
    .mutation(({ ctx, input }) => ctx.people.claimAdmin(ctx.user.id, input.token)),
});
