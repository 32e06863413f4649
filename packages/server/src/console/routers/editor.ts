import { BoxmanError } from "@boxman/engine";
import { kitOf } from "@boxman/lab";
import { describeProblem, type PackProblem, packNameSchema, readManifest } from "@boxman/packs";
import { z } from "zod";
import { editorProcedure, router } from "../../trpc.ts";
import { cloneFiles } from "../cloning.ts";
import { assertAllowed } from "../drafts/edit-rules.ts";
import { compiledPacks, consoleSource, valuesOfPack } from "../editable-releases.ts";
import { consolePack, fieldPath, isReservedPack } from "../editing/index.ts";
import { draft, draftOrLive, line, name } from "./inputs.ts";

const MOST_TEST_STEPS = 60;

const ofGame = draftOrLive.extend({ game: name });

function notExported(problem: PackProblem): BoxmanError {
  return new BoxmanError("INVALID_PACK", `Nothing was exported. Fix this first: ${describeProblem(problem)}`);
}

export const editorRouter = router({
  types: editorProcedure.query(async () => (await import("@boxman/packs/sdk-types")).SDK_TYPES),

  check: editorProcedure.input(ofGame.extend({ file: name, text: z.string() })).mutation(async ({ ctx, input }) => {
    const { game, file, text } = input;
    await assertAllowed(ctx, new Map(), [{ path: fieldPath.file(consolePack(game), file), from: null, to: text }]);
    return ctx.console.validation.checkFile(
      await ctx.console.drafts.editable(input.draft),
      game,
      consolePack(game),
      file,
      text,
    );
  }),

  testSteps: editorProcedure
    .input(
      ofGame.extend({
        product: name,
        profile: name,
        run: z.boolean(),
        steps: z.array(z.record(z.string(), z.json())).min(1).max(MOST_TEST_STEPS),
      }),
    )
    .mutation(async ({ ctx, input: { draft, profile, ...request } }) => {
      const editable = await ctx.console.drafts.editable(draft);
      const values = Object.entries(editable.profiles.get(profile) ?? {});
      const own = values.filter(([key]) => key.startsWith(`${request.product}.`) && !key.endsWith(".enabled"));
      return ctx.console.thread.call("testSteps", {
        ...request,
        packs: compiledPacks(editable),
        knobs: Object.fromEntries(own),
      });
    }),

  /** Returns the files of a clone, without adding them to the draft. */
  clone: editorProcedure
    .input(draftOrLive.extend({ original: name, id: packNameSchema, name: line(40).min(1) }))
    .query(async ({ ctx, input }) =>
      cloneFiles(await ctx.console.drafts.editable(input.draft), input.original, input.id, input.name),
    ),

  deletedFiles: editorProcedure.input(draft).query(({ ctx, input }) => ctx.console.drafts.deletedFiles(input.draft)),

  deletedText: editorProcedure
    .input(draft.extend({ path: line(300) }))
    .query(({ ctx, input }) => ctx.console.drafts.deletedText(input.draft, input.path)),

  /** Returns a game's console pack under a new name, as an archive in base64, and the profiles that have a file in it. */
  export: editorProcedure.input(ofGame.extend({ name, version: name })).mutation(async ({ ctx, input }) => {
    const { lab, drafts, thread, validation } = ctx.console;
    const { game } = kitOf(lab.host, input.game);
    const editable = await drafts.editable(input.draft);
    const written = consoleSource(game.id, editable.files, input.name, input.version);
    readManifest(written);
    if (isReservedPack(input.name, ctx.builtIn.packs))
      throw new BoxmanError("INVALID_NAME", `The name ${input.name} is reserved. Choose another.`);
    if (Object.keys(written).length === 1)
      throw new BoxmanError("EMPTY_PACK", `Nothing has been written for ${game.name}.`);
    const profiles = await valuesOfPack(editable, consolePack(game.id));
    const exported = await thread.call("exportPack", { source: written, profiles });
    if ("problem" in exported) throw notExported(exported.problem);
    const { source } = exported;
    const [problem] = await validation.checkExport(editable, consolePack(game.id), source, ctx.builtIn);
    if (problem) throw notExported(problem);
    return {
      archive: await thread.call("archive", source),
      profiles: profiles.map(([profile]) => profile).filter((profile) => `profiles/${profile}.json` in source),
    };
  }),
});
