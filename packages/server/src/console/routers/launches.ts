import { z } from "zod";
import { designerProcedure, editorProcedure, router } from "../../trpc.ts";
import { previewBot } from "../editing/index.ts";
import { USUAL_RUNS } from "../experiments.ts";
import { calendarOf } from "../launches/calendar.ts";
import { type LaunchInfo, listLaunches, needingAttention } from "../launches/launch-lists.ts";
import { EVERYONE, launchIn } from "../launches/launch-rows.ts";
import { asObstacles } from "../validation.ts";
import { draft, line, name, note, page } from "./inputs.ts";
import { sideOf } from "./lab.ts";

const launch = z.object({ launch: name });
const share = z.int().min(1).max(EVERYONE);
const time = z.int().min(0).max(Date.UTC(9999, 0));

const plan = draft.extend({
  revision: z.int32(),
  note: note.min(1),
  playerNote: note.default(""),
  at: time.nullable().default(null),
  share: share.default(EVERYONE),
  faultLimit: z.int().min(1).max(1000).default(1),
});

export const launchesRouter = router({
  /** Lists the schedules and the rollout, and the last stop of each draft that is still open. */
  list: editorProcedure.query(async ({ ctx }) => listLaunches(ctx.db, await needingAttention(ctx.db))),

  calendar: editorProcedure
    .input(z.object({ from: time, to: time }))
    .query(({ ctx, input }) => calendarOf(ctx, input.from, input.to)),

  /** For a schedule, `obstacle` says why it would stop if it were due now. */
  get: editorProcedure.input(launch).query(async ({ ctx: { db, console }, input }) => {
    const row = await launchIn(db, input.launch);
    const check = (): unknown => row.state === "scheduled" && console.launches.assertMayGoOut(db, row.authorId, row);
    const [obstacle] = await asObstacles(check);
    const [info] = await listLaunches(db, { id: row.id });
    return { ...(info as LaunchInfo), obstacle: obstacle?.message ?? null };
  }),

  changes: editorProcedure.input(launch.extend({ page })).query(async ({ ctx, input }) => {
    const { baseId, releaseId } = await launchIn(ctx.db, input.launch);
    return ctx.console.comparisons.ofReleases(baseId, releaseId, input.page);
  }),

  report: editorProcedure.input(launch).query(({ ctx, input }) => ctx.console.rolloutReports.get(input.launch)),

  /** Simulates a launch's release against the one that it replaces. The result is among its draft's effects. */
  predict: editorProcedure
    .input(launch.extend({ game: name, profile: name }))
    .mutation(async ({ ctx, input: { launch, game, profile } }) => {
      const { draftId, baseId, releaseId } = await launchIn(ctx.db, launch);
      const { experiments } = ctx.console;
      const against = sideOf(await ctx.releases.get(baseId), profile);
      const bot = previewBot(experiments.botsOf(game));
      const input = { release: releaseId, game, profile, runs: USUAL_RUNS, bot, against };
      await experiments.variant(input);
      return experiments.simulations.submit(input, { subject: draftId, authorId: ctx.user.id });
    }),

  create: designerProcedure.input(plan).mutation(({ ctx, input }) => ctx.console.launches.create(ctx.user.id, input)),

  raise: designerProcedure
    .input(
      launch.extend({ share: share.max(EVERYONE - 1, "must be under 100. To go to everyone, finish the rollout") }),
    )
    .mutation(({ ctx, input }) => ctx.console.launches.raise(ctx.user.id, input.launch, input.share)),

  finish: designerProcedure
    .input(launch)
    .mutation(({ ctx, input }) => ctx.console.launches.finish(ctx.user.id, input.launch)),

  stop: designerProcedure
    .input(launch.extend({ reason: line(200).default("") }))
    .mutation(({ ctx, input }) =>
      ctx.console.launches.stop(ctx.user.id, input.launch, `A designer stopped it. ${input.reason}`.trim()),
    ),
});
