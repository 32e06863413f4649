// Builds the SDK into a module that holds it as text, for the pack compiler.
import { mkdirSync, writeFileSync } from "node:fs";
import { build } from "esbuild";
import { version } from "./package.json";

const { outputFiles } = await build({
  entryPoints: ["src/index.ts"],
  bundle: true,
  format: "esm",
  target: "es2023",
  write: false,
  logLevel: "error",
});

const embedded = { SDK_VERSION: version, SDK_CODE: outputFiles[0]?.text };
mkdirSync("generated", { recursive: true });
writeFileSync(
  "generated/embedded.ts",
  Object.entries(embedded)
    .map(([name, text]) => `export const ${name}: string = ${JSON.stringify(text)};\n`)
    .join(""),
);
