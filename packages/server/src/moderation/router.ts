import { BoxmanError } from "@boxman/engine";
import { z } from "zod";
import { line, name } from "../console/routers/inputs.ts";
import { adminProcedure, guestProcedure, router } from "../trpc.ts";
import { hiddenRuns, runKeySchema, setRunHidden } from "./hidden-runs.ts";
import { readPolicy, SWITCHES, setPolicy } from "./policy.ts";
import { closeReports, fileReport, reportQueue } from "./reports.ts";

/** Normalising a name can make it longer. */
const LONGEST_KEY = 2_000;

const kind = z.enum(["name", "pack"]);
const key = line(LONGEST_KEY).min(1);

export const reportsRouter = router({
  file: guestProcedure
    .input(z.object({ kind, subject: line(64).min(1), reason: line(500).min(1, "must say what is wrong") }))
    .mutation(async ({ ctx, input }) => {
      await ctx.rates.take("reportsPerHour", ctx.address);
      await fileReport(ctx, ctx.user.id, input);
    }),
});

export const moderationRouter = router({
  queue: adminProcedure.query(({ ctx }) => reportQueue(ctx.db)),

  dismiss: adminProcedure
    .input(z.object({ kind, subject: key }))
    .mutation(({ ctx, input }) => closeReports(ctx.db, ctx.user.id, input, "dismiss")),

  /** Yanks every version of a pack, and settles the reports about it. */
  takeDownPack: adminProcedure.input(z.object({ name })).mutation(async ({ ctx, input }) => {
    await ctx.registry.publisher.yank(ctx.user, input);
    await closeReports(ctx.db, ctx.user.id, { kind: "pack", subject: input.name }, "uphold");
  }),

  hidden: adminProcedure.query(async ({ ctx }) => {
    const names = await ctx.db.hiddenName.findMany({ orderBy: { createdAt: "desc" } });
    return {
      names: names.map(({ key, alias, createdAt }) => ({ name: key, alias, hiddenAt: createdAt.getTime() })),
      runs: await hiddenRuns(ctx),
    };
  }),

  setNameHidden: adminProcedure
    .input(z.object({ name: key, hidden: z.boolean() }))
    .mutation(({ ctx, input }) => ctx.names[input.hidden ? "hide" : "unhide"](ctx.user.id, input.name)),

  setRunHidden: adminProcedure
    .input(z.object({ run: runKeySchema, hidden: z.boolean() }))
    .mutation(({ ctx, input }) => setRunHidden(ctx.db, ctx.user.id, input.run, input.hidden)),

  policy: adminProcedure.query(({ ctx }) => readPolicy(ctx.db)),

  setPolicy: adminProcedure
    .input(z.object({ name: z.enum(SWITCHES), on: z.boolean() }))
    .mutation(async ({ ctx: { db, user }, input: { name, on } }) => {
      const needsOwn = name === "staffNeedSecondFactor" && on;
      if (needsOwn && (await db.user.count({ where: { id: user.id, twoFactorEnabled: true } })) === 0) {
        throw new BoxmanError("NO_SECOND_FACTOR", "Set up your own second factor first, on your account’s page.");
      }
      await setPolicy(db, user.id, name, on);
    }),
});
