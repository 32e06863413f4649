import { z } from "zod";
import type { Services } from "../../context.ts";
import type { Job } from "../../jobs/jobs.ts";
import { DEFAULT_PROFILE } from "../../releases/release.ts";
import { designerProcedure, router } from "../../trpc.ts";
import { fieldPath } from "../editing/index.ts";
import { compiledPacks, profilesOf } from "../editions.ts";
import type { Scope } from "../insights.ts";
import { draftOrLive, hash, line, name } from "./inputs.ts";

const MOST_RUNS = 100_000;

const scope = z.object({ release: hash, game: name, profile: name });
const playing = z.object({ game: name, profile: name, runs: z.int().min(20).max(MOST_RUNS) });
const job = z.object({ id: name });
const subject = z.object({ subject: line(200) });

/** A list leaves out the figures, which are large. */
function headings<I>(jobs: readonly Job<I>[]): Omit<Job<I>, "progress" | "result">[] {
  return jobs.map(({ progress: _progress, result: _result, ...heading }) => heading);
}

/** Stores what a draft would publish, so that it can be played. */
async function stage({ console }: Services, draft: string | null): Promise<string> {
  return (await console.editions.store(await console.drafts.edition(draft))).id;
}

/** The live release under the same profile, or under the default if the profile is new. */
async function liveSide({ releases }: Services, profile: string): Promise<Omit<Scope, "game">> {
  const { id, profiles } = await releases.live();
  return { release: id, profile: Object.hasOwn(profiles, profile) ? profile : DEFAULT_PROFILE };
}

export const labRouter = router({
  stage: designerProcedure.input(draftOrLive).mutation(({ ctx, input }) => stage(ctx, input.draft)),

  /** A draft against live, or with no draft, live alone. */
  simulate: designerProcedure
    .input(playing.extend({ ...draftOrLive.shape, rules: name.optional(), bot: name.optional() }))
    .mutation(async ({ ctx, input: { draft, ...input } }) => {
      const against = draft === null ? undefined : await liveSide(ctx, input.profile);
      const about = { subject: draft ?? "live", authorId: ctx.user.id };
      return ctx.console.experiments.simulations.submit({ ...input, release: await stage(ctx, draft), against }, about);
    }),

  simulateRelease: designerProcedure
    .input(playing.extend({ release: hash }))
    .mutation(({ ctx, input }) =>
      ctx.console.experiments.simulations.submit(input, { subject: input.release, authorId: ctx.user.id }),
    ),

  /** The live release with a pack added, against live. */
  measurePack: designerProcedure
    .input(playing.omit({ game: true }).extend({ pack: hash }))
    .mutation(async ({ ctx, input }) => {
      const { editions, experiments } = ctx.console;
      const { pack, profile, runs } = input;
      const { name, game } = (await editions.bundle(pack)).pack.manifest;
      const against = await liveSide(ctx, profile);
      const { id } = await editions.store(await editions.changed(against.release, { [fieldPath.pack(name)]: pack }));
      return experiments.simulations.submit(
        { release: id, game, profile, runs, against },
        { subject: pack, authorId: ctx.user.id },
      );
    }),

  simulations: designerProcedure
    .input(subject)
    .query(async ({ ctx, input }) => headings(await ctx.console.experiments.simulations.list(input.subject))),

  simulation: designerProcedure
    .input(job)
    .subscription(({ ctx, input, signal }) => ctx.console.experiments.simulations.watch(input.id, signal)),

  simulated: designerProcedure.input(scope).query(({ ctx, input }) => ctx.console.experiments.simulated(input)),

  edges: designerProcedure
    .input(draftOrLive.extend({ game: name, profile: name, product: name }))
    .query(async ({ ctx, input }) => {
      const edition = await ctx.console.drafts.edition(input.draft);
      const profile = { ...profilesOf(edition)[input.profile], [`${input.product}.enabled`]: true };
      return ctx.console.experiments.edges(input.game, { packs: compiledPacks(edition), profile }, input.product);
    }),

  cancel: designerProcedure.input(job).mutation(({ ctx, input }) => ctx.jobs.cancel(input.id)),
});
