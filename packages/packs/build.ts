// Writes two modules that any bundler can inline: the sandbox's guest code as text, and the names of the icons.
import { mkdirSync, writeFileSync } from "node:fs";
import iconSet from "@iconify-json/game-icons/icons.json" with { type: "json" };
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
writeFileSync(
  "generated/icons.ts",
  `export const ICON_NAMES: readonly string[] = ${JSON.stringify(Object.keys(iconSet.icons))};\n`,
);
