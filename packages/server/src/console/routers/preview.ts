import { createSchema } from "../../rooms/protocol.ts";
import { publicProcedure, router } from "../../trpc.ts";
import { hash } from "./inputs.ts";

/** Anyone who has a preview's link may play it, because the hash in the link cannot be guessed. */
export const previewRouter = router({
  open: publicProcedure
    .input(createSchema.extend({ release: hash }))
    .mutation(async ({ ctx, input: { release, ...request } }) => {
      const previewed = await ctx.releases.get(release);
      await ctx.registry.versions.assertReleaseReadable(previewed.packs, ctx.identify);
      return ctx.rooms.createPrivate(request, ctx, "preview", previewed);
    }),
});
