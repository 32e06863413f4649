// The sandbox needs the guest code as text, so this compiles it into a module that any bundler can inline.
import { mkdirSync, writeFileSync } from "node:fs";
import { build } from "esbuild";

const { outputFiles } = await build({
  entryPoints: ["src/sandbox/guest.ts"],
  bundle: true,
  format: "iife",
  globalName: "boxmanGuest",
  target: "es2023",
  write: false,
  logLevel: "error",
});

mkdirSync("generated", { recursive: true });
writeFileSync("generated/guest.ts", `export const GUEST_CODE: string = ${JSON.stringify(outputFiles[0]?.text)};\n`);
