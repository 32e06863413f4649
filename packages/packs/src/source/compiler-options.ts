/** The validator and an author's editor both read a pack's TypeScript with these `tsconfig.json` options. */
export const PACK_COMPILER_OPTIONS = {
  strict: true,
  target: "es2023",
  lib: ["es2023"],
  types: [],
  module: "preserve",
  moduleResolution: "bundler",
  allowImportingTsExtensions: true,
  resolveJsonModule: true,
  isolatedModules: true,
  skipLibCheck: true,
  noEmit: true,
} as const;
