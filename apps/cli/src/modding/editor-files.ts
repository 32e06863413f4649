import { PACK_COMPILER_OPTIONS } from "@boxman/packs";
import { SDK_TYPES } from "@boxman/packs/sdk-types";

export const TYPES_FILE = ".boxman/sdk.d.ts";

/** These files let an editor check and complete a pack with nothing installed. They are not published. */
export const EDITOR_FILES: Readonly<Record<string, string>> = {
  [TYPES_FILE]: SDK_TYPES,
  "tsconfig.json": `${JSON.stringify(
    {
      compilerOptions: { ...PACK_COMPILER_OPTIONS, paths: { "@boxman/sdk": [`./${TYPES_FILE}`] } },
      exclude: ["node_modules", "**/*.test.ts"],
    },
    null,
    2,
  )}\n`,
};
