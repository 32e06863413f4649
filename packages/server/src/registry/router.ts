import { readManifest } from "@boxman/packs";
import { observable } from "@trpc/server/observable";
import { z } from "zod";
import { createSchema } from "../rooms/protocol.ts";
import { playerProcedure, publicProcedure, router } from "../trpc.ts";
import type { DevPackState } from "./dev-pack.ts";
import { searchSchema } from "./gallery.ts";
import { openTrial, trialSchema } from "./trial.ts";
import { packSchema } from "./versions.ts";

export const registryRouter = router({
  search: publicProcedure.input(searchSchema).query(({ ctx, input }) => ctx.registry.gallery.search(input)),

  pack: publicProcedure.input(packSchema).query(({ ctx, input }) => ctx.registry.gallery.detail(input, ctx.identify)),

  own: playerProcedure.query(({ ctx }) => ctx.registry.gallery.ownedBy(ctx.user.id)),

  trial: publicProcedure.input(trialSchema).mutation(({ ctx, input }) => openTrial(ctx, input)),

  yank: playerProcedure.input(packSchema).mutation(({ ctx, input }) => ctx.registry.publisher.yank(ctx.user, input)),

  devPack: router({
    watch: publicProcedure.subscription(({ ctx }) =>
      observable<DevPackState>((observer) => ctx.registry.devPack.watch((state) => observer.next(state))),
    ),

    faults: publicProcedure.query(({ ctx }) => ctx.registry.devPack.faults()),

    files: publicProcedure.query(({ ctx }) => {
      const files = ctx.registry.devPack.files.read();
      return { game: readManifest(files).game, files };
    }),

    save: publicProcedure
      .input(z.array(z.object({ file: z.string(), from: z.string().nullable(), to: z.string().nullable() })).max(8))
      .mutation(({ ctx, input }) => ctx.registry.devPack.files.write(input)),

    restart: publicProcedure
      .input(createSchema.pick({ mode: true }))
      .mutation(({ ctx, input }) => ctx.registry.devPack.restart(input.mode)),
  }),
});
