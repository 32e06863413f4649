import { readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { build, type Plugin } from "esbuild";
import { buildExamples } from "./build-examples.ts";
import { npmTarball } from "./src/npm-tarball.ts";

const SDK_PACKAGE = "../../packages/sdk/dist";
const root = JSON.parse(readFileSync("../../package.json", "utf8")) as { dependencies: Record<string, string> };

/** Loads TypeScript with `require`. An `import` would scan its nine megabytes twice more, which takes half a second. */
const requireTypeScript: Plugin = {
  name: "require-typescript",
  setup(plugin) {
    plugin.onResolve({ filter: /^typescript$/ }, ({ path, namespace }) =>
      namespace === "required" ? { path, external: true } : { path, namespace: "required" },
    );
    plugin.onLoad({ filter: /./, namespace: "required" }, () => ({
      contents: 'module.exports = require("typescript");',
    }));
  },
};

rmSync("dist", { recursive: true, force: true });
await build({
  entryPoints: ["src/main.ts", "src/shipped-profiles.ts", "src/*.worker.ts"],
  outdir: "dist",
  bundle: true,
  // Each subcommand is a chunk of its own, so a command loads only what it uses.
  splitting: true,
  format: "esm",
  platform: "node",
  target: "node20.19",
  // The installed package's own dependencies stay outside the bundle. Everything else is inlined.
  external: [...Object.keys(root.dependencies), "libsql"],
  // Define `require`, because the inlined CommonJS packages call it.
  banner: {
    js: 'import { createRequire as createChunkRequire } from "node:module"; const require = createChunkRequire(import.meta.url);',
  },
  plugins: [requireTypeScript],
  logLevel: "error",
});
writeFileSync("dist/boxman-sdk.tgz", await npmTarball(SDK_PACKAGE, readdirSync(SDK_PACKAGE)));
writeFileSync("dist/examples.json", JSON.stringify(await buildExamples("../../examples")));
