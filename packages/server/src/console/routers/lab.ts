import { z } from "zod";
import type { Services } from "../../context.ts";
import type { Job, JobKind } from "../../jobs/jobs.ts";
import { DEFAULT_PROFILE, type Release } from "../../releases/release.ts";
import { editorProcedure, router } from "../../trpc.ts";
import { compiledPacks } from "../editable-releases.ts";
import { fieldPath, previewBot } from "../editing/index.ts";
import { replayExploit } from "../exploit-replays.ts";
import type { Scope } from "../insights.ts";
import { draftOrLive, hash, line, name } from "./inputs.ts";

const MOST_RUNS = 100_000;
/** The best bot is slow, and this many runs give its win rate to about five points. */
const SKILL_RUNS = 300;
const MOST_SEARCHED = 400;
const MOST_TUNED_KNOBS = 16;

const scope = z.object({ release: hash, game: name, profile: name });
const playing = z.object({ game: name, profile: name, runs: z.int().min(20).max(MOST_RUNS) });
const ofDraft = playing.extend(draftOrLive.shape);
const tunedKnob = z.object({ key: line(200), min: z.number().optional(), max: z.number().optional() });
const ofJob = editorProcedure.input(z.object({ id: name }));
const listing = editorProcedure.input(z.object({ subject: name }));

/** Lists jobs without their figures, which are large. */
async function headings<I>(
  kind: JobKind<I, unknown, unknown>,
  subject: string,
): Promise<Omit<Job<I>, "progress" | "result">[]> {
  return (await kind.list(subject)).map(({ progress: _progress, result: _result, ...heading }) => heading);
}

/** Stores what a draft would publish, so that it can be played. */
async function storePreview({ console }: Services, draft: string | null): Promise<string> {
  return (await console.editables.store(await console.drafts.editable(draft))).id;
}

async function submitForDraft<I extends { draft: string | null }>(
  services: Services,
  kind: Pick<JobKind<Omit<I, "draft"> & { release: string }, unknown, unknown>, "submit">,
  authorId: string,
  { draft, ...input }: I,
): Promise<string> {
  return kind.submit(
    { ...input, release: await storePreview(services, draft) },
    { subject: draft ?? "live", authorId },
  );
}

/** Returns a release and the profile to compare with. A profile or mode that it lacks is compared with the default one. */
export function sideOf(release: Release, profile: string): Omit<Scope, "game"> {
  const has = Object.hasOwn(release.profiles, profile) || release.modes().some(({ id }) => id === profile);
  return { release: release.id, profile: has ? profile : DEFAULT_PROFILE };
}

async function liveSide({ releases }: Services, profile: string): Promise<Omit<Scope, "game">> {
  return sideOf(await releases.live(), profile);
}

export const labRouter = router({
  storePreview: editorProcedure.input(draftOrLive).mutation(({ ctx, input }) => storePreview(ctx, input.draft)),

  /** Simulates a draft against the live release. With no draft, it simulates the live release alone. */
  simulate: editorProcedure
    .input(ofDraft.extend({ rules: name.optional(), bot: name.optional(), stopsEarly: z.boolean().default(true) }))
    .mutation(async ({ ctx, input }) => {
      const { experiments } = ctx.console;
      const bot = input.bot ?? previewBot(experiments.botsOf(input.game));
      const against = input.draft === null ? undefined : await liveSide(ctx, input.profile);
      return submitForDraft(ctx, experiments.simulations, ctx.user.id, { ...input, bot, against });
    }),

  /** Starts playing the live side of a preview before the designer asks for one. */
  ready: editorProcedure
    .input(playing.omit({ runs: true }))
    .mutation(async ({ ctx, input: { game, profile } }) =>
      ctx.console.experiments.ready({ game, ...(await liveSide(ctx, profile)) }),
    ),

  simulateRelease: editorProcedure
    .input(playing.extend({ release: hash }))
    .mutation(({ ctx, input }) =>
      ctx.console.experiments.simulations.submit(input, { subject: input.release, authorId: ctx.user.id }),
    ),

  /** Has the best bot and the casual one play the release, profile and rules of an earlier simulation. */
  simulateSkills: ofJob.mutation(async ({ ctx, input: { id } }) => {
    const { simulations } = ctx.console.experiments;
    const { release, game, profile, rules, runs } = (await simulations.get(id)).input;
    const played = { release, game, profile, rules, runs: Math.min(runs, SKILL_RUNS), skillsOf: id };
    return simulations.submit(played, { subject: id, authorId: ctx.user.id });
  }),

  /** Simulates the live release with a pack added, against the live release as it is. */
  measurePack: editorProcedure
    .input(playing.omit({ game: true }).extend({ pack: hash, bot: name.optional() }))
    .mutation(async ({ ctx, input }) => {
      const { editables, experiments } = ctx.console;
      const { pack, profile, runs } = input;
      const { manifest } = (await editables.bundle(pack)).pack;
      const { name, game } = manifest;
      const bot = input.bot ?? previewBot(experiments.botsOf(game));
      const needed = await ctx.registry.versions.dependenciesOf(manifest, (await ctx.releases.live()).packs);
      const added = needed.map((each) => [fieldPath.pack(each.manifest.name), each.hash] as const);
      const against = await liveSide(ctx, profile);
      const { id } = await editables.store(
        await editables.changed(against.release, [...added, [fieldPath.pack(name), pack]]),
      );
      return experiments.simulations.submit(
        { release: id, game, profile, runs, bot, against },
        { subject: pack, authorId: ctx.user.id },
      );
    }),

  search: editorProcedure
    .input(ofDraft.extend({ among: z.array(name).max(MOST_SEARCHED), with: name.optional(), bot: name.optional() }))
    .mutation(({ ctx, input }) => submitForDraft(ctx, ctx.console.experiments.searches, ctx.user.id, input)),

  tune: editorProcedure
    .input(ofDraft.extend({ winRate: z.number().gt(0).lt(1), knobs: z.array(tunedKnob).min(1).max(MOST_TUNED_KNOBS) }))
    .mutation(({ ctx, input }) => submitForDraft(ctx, ctx.console.experiments.tunings, ctx.user.id, input)),

  findExploits: editorProcedure
    .input(ofDraft)
    .mutation(({ ctx, input }) => submitForDraft(ctx, ctx.console.experiments.exploits, ctx.user.id, input)),

  /** Returns the id of a closed table whose replay shows one of a search's lines. */
  replayExploit: editorProcedure
    .input(z.object({ id: name, line: z.int().min(0) }))
    .mutation(async ({ ctx, input }) => {
      await ctx.rates.take("heavyPerMinute", ctx.user.id);
      return replayExploit(ctx, input.id, input.line);
    }),

  exploits: router({
    list: listing.query(({ ctx, input }) => headings(ctx.console.experiments.exploits, input.subject)),
    watch: ofJob.subscription(({ ctx, input, signal }) => ctx.console.experiments.exploits.watch(input.id, signal)),
  }),

  simulations: router({
    list: listing.query(({ ctx, input }) => headings(ctx.console.experiments.simulations, input.subject)),
    watch: ofJob.subscription(({ ctx, input, signal }) => ctx.console.experiments.simulations.watch(input.id, signal)),
  }),

  searches: router({
    list: listing.query(({ ctx, input }) => headings(ctx.console.experiments.searches, input.subject)),
    watch: ofJob.subscription(({ ctx, input, signal }) => ctx.console.experiments.searches.watch(input.id, signal)),
  }),

  tunings: router({
    list: listing.query(({ ctx, input }) => headings(ctx.console.experiments.tunings, input.subject)),
    watch: ofJob.subscription(({ ctx, input, signal }) => ctx.console.experiments.tunings.watch(input.id, signal)),
  }),

  effects: editorProcedure
    .input(z.object({ draft: name }))
    .query(({ ctx, input }) => ctx.console.experiments.effects(input.draft)),

  simulated: editorProcedure.input(scope).query(({ ctx, input }) => ctx.console.experiments.simulated(input)),

  edges: editorProcedure
    .input(draftOrLive.extend({ game: name, profile: name, product: name, dice: name.optional() }))
    .query(async ({ ctx, input }) => {
      const editable = await ctx.console.drafts.editable(input.draft);
      const profile = { ...editable.profiles.get(input.profile), [`${input.product}.enabled`]: true };
      return ctx.console.experiments.edges(
        input.game,
        { packs: compiledPacks(editable), profile },
        input.product,
        input.dice,
      );
    }),

  cancel: ofJob.mutation(({ ctx, input }) => ctx.jobs.cancel(input.id)),
});
