import { BoxmanError, profileKeys, profileProblems, profileSchema } from "@boxman/engine";
import { kitOf } from "@boxman/lab";
import { z } from "zod";
import { editorProcedure, router } from "../../trpc.ts";
import { catalogInfo, gameInfo, settingsInfo } from "../catalog-info.ts";
import type { Fields, FieldValue } from "../editing/index.ts";
import { slices } from "../slices.ts";
import { draftOrLive, hash, name } from "./inputs.ts";

export const catalogRouter = router({
  games: editorProcedure.query(({ ctx }) => ctx.games.map(gameInfo)),

  /** Returns a release's fields. They never change, so a page may cache them. */
  fields: editorProcedure.input(z.object({ release: hash })).query(async ({ ctx, input }): Promise<Fields> => {
    const fields: Record<string, FieldValue> = {};
    for await (const slice of slices((await ctx.console.editables.released(input.release)).fields)) {
      for (const [path, value] of slice) fields[path] = value;
    }
    return fields;
  }),

  rows: editorProcedure.input(z.union([z.object({ release: hash }), draftOrLive])).query(async ({ ctx, input }) => {
    const { editables, drafts } = ctx.console;
    const editable = await ("release" in input ? editables.released(input.release) : drafts.editable(input.draft));
    return catalogInfo(editable, Object.keys(ctx.builtIn.sources));
  }),

  source: editorProcedure.input(z.object({ pack: hash, file: name })).query(async ({ ctx, input }) => {
    const { source } = await ctx.console.editables.bundle(input.pack);
    if (Object.hasOwn(source, input.file)) return source[input.file] as string;
    throw new BoxmanError("NO_SUCH_FILE", `That pack has no ${input.file}.`);
  }),

  /** This changes nothing. It is a mutation because its input can be too long for a URL. */
  settings: editorProcedure.input(z.object({ game: name, values: profileSchema })).mutation(({ ctx, input }) => {
    const kit = kitOf(ctx.console.lab.host, input.game);
    const keys = profileKeys([kit.game], { products: [], rules: [] });
    const invalid = profileProblems([kit.game], keys, input.values).find(({ code }) => code !== "CONFLICTING_VALUES");
    if (invalid) throw new BoxmanError(invalid.code, invalid.message);
    return settingsInfo(kit, input.values);
  }),
});
