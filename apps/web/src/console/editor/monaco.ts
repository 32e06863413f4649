import * as monaco from "monaco-editor/editor.js";
import "monaco-editor/features/register.all.js";
import "monaco-editor/languages/definitions/typescript/register.js";
import { typescriptDefaults } from "monaco-editor/languages/features/typescript/register.js";

export { monaco };

self.MonacoEnvironment = {
  getWorker: (_id, label) =>
    label === "typescript"
      ? new Worker(new URL("./typescript.worker.ts", import.meta.url), { type: "module" })
      : new Worker(new URL("./editor.worker.ts", import.meta.url), { type: "module" }),
};

// Monaco's enums lack these newer options, so use the numbers that TypeScript gives them.
const ES2023 = 10;
const PRESERVE_MODULES = 200;
const BUNDLER_RESOLUTION = 100;

typescriptDefaults.setCompilerOptions({
  strict: true,
  target: ES2023 as number,
  lib: ["lib.es2023.d.ts"],
  module: PRESERVE_MODULES as number,
  moduleResolution: BUNDLER_RESOLUTION as number,
  allowImportingTsExtensions: true,
  allowNonTsExtensions: true,
  noEmit: true,
});

// Monaco cannot read CSS variables, so these themes repeat the console's colours.
monaco.editor.defineTheme("light", {
  base: "vs",
  inherit: true,
  rules: [
    { token: "keyword", foreground: "1f5cc0" },
    { token: "string", foreground: "12703a" },
    { token: "number", foreground: "8a5700" },
    { token: "comment", foreground: "5d6066" },
    { token: "type", foreground: "6d3cd0" },
  ],
  colors: { "editor.background": "#fcfcfb", "editorLineNumber.foreground": "#5d6066" },
});
monaco.editor.defineTheme("dark", {
  base: "vs-dark",
  inherit: true,
  rules: [
    { token: "keyword", foreground: "85b6ff" },
    { token: "string", foreground: "63d68c" },
    { token: "number", foreground: "f0bd55" },
    { token: "comment", foreground: "a0a4ac" },
    { token: "type", foreground: "c3a2ff" },
  ],
  colors: { "editor.background": "#0f1012", "editorLineNumber.foreground": "#a0a4ac" },
});

/** Tells Monaco what a file may import: the SDK's types, and the pack's other files. */
export function setImportable(sdkTypes: string, files: readonly (readonly [string, string])[]): void {
  typescriptDefaults.setExtraLibs([
    { filePath: "file:///node_modules/@boxman/sdk/index.d.ts", content: sdkTypes },
    ...files.map(([path, content]) => ({ filePath: `file:///${path}`, content })),
  ]);
}
