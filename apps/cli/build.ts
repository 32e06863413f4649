import { readFileSync, rmSync } from "node:fs";
import { build } from "esbuild";

const root = JSON.parse(readFileSync("../../package.json", "utf8")) as { dependencies: Record<string, string> };

rmSync("dist", { recursive: true, force: true });
await build({
  entryPoints: ["src/main.ts", "src/*.worker.ts"],
  outdir: "dist",
  bundle: true,
  // Each subcommand is a chunk of its own, so a command loads only what it uses.
  splitting: true,
  format: "esm",
  platform: "node",
  target: "node20.19",
  // What the installed package depends on stays outside; all else is inlined.
  external: [...Object.keys(root.dependencies), "libsql"],
  // Inlined CommonJS packages call `require`.
  banner: {
    js: 'import { createRequire as createChunkRequire } from "node:module"; const require = createChunkRequire(import.meta.url);',
  },
  logLevel: "error",
});
