import { PACK_COMPILER_OPTIONS } from "@boxman/packs";
import { SDK_TYPES } from "@boxman/packs/sdk-types";
import { jsonSchemaOf, VOCABULARIES } from "@boxman/sdk/data";

const TYPES_FILE = ".boxman/sdk.d.ts";

/** Returns the SDK's types and each game's JSON Schema for data products. They are written anew as Boxman changes. */
export function generatedFiles(): Record<string, string> {
  const schemas = VOCABULARIES.map((each) => [
    `.boxman/${each.game.id}.schema.json`,
    JSON.stringify(jsonSchemaOf(each)),
  ]);
  return { [TYPES_FILE]: SDK_TYPES, ...Object.fromEntries(schemas) };
}

/** Returns the files that let an editor check and complete a pack with nothing installed. They are not published. */
export function editorFiles(): Record<string, string> {
  const tsconfig = {
    compilerOptions: { ...PACK_COMPILER_OPTIONS, paths: { "@boxman/sdk": [`./${TYPES_FILE}`] } },
    exclude: ["node_modules", "**/*.test.ts"],
  };
  return { ...generatedFiles(), "tsconfig.json": `${JSON.stringify(tsconfig, null, 2)}\n` };
}
