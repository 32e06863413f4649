import { BoxmanError } from "@boxman/engine";
import { kitOf } from "@boxman/lab";
import { packNameSchema, readManifest } from "@boxman/packs";
import { z } from "zod";
import { designerProcedure, router } from "../../trpc.ts";
import { cloneFiles } from "../cloning.ts";
import { assertAllowed } from "../drafts/edit-rules.ts";
import { compiledPacks, consoleSource } from "../editable-releases.ts";
import { consolePack, fieldPath } from "../editing/index.ts";
import { draftOrLive, line, name } from "./inputs.ts";

const MOST_TEST_STEPS = 60;

const ofGame = draftOrLive.extend({ game: name });

export const editorRouter = router({
  types: designerProcedure.query(async () => (await import("@boxman/packs/sdk-types")).SDK_TYPES),

  check: designerProcedure.input(ofGame.extend({ file: name, text: z.string() })).mutation(async ({ ctx, input }) => {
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

  testSteps: designerProcedure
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
  clone: designerProcedure
    .input(draftOrLive.extend({ original: name, id: packNameSchema, name: line(40).min(1) }))
    .query(async ({ ctx, input }) =>
      cloneFiles(await ctx.console.drafts.editable(input.draft), input.original, input.id, input.name),
    ),

  /** Returns a game's console pack under a new name, as an archive in base64. */
  export: designerProcedure.input(ofGame.extend({ name, version: name })).query(async ({ ctx, input }) => {
    const { game } = kitOf(ctx.console.lab.host, input.game);
    const source = consoleSource(
      game.id,
      (await ctx.console.drafts.editable(input.draft)).files,
      input.name,
      input.version,
    );
    readManifest(source);
    if (Object.keys(source).length === 1)
      throw new BoxmanError("EMPTY_PACK", `Nothing has been written for ${game.name}.`);
    return ctx.console.thread.call("exportPack", source);
  }),
});
