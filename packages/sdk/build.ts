// Builds the SDK in two forms. One is a standalone package in dist/. The other is a module that holds the same code and
// types as text, for the compiler, the validator and the editors.
import { mkdirSync, writeFileSync } from "node:fs";
import { build } from "esbuild";
import { rollup } from "rollup";
import { dts } from "rollup-plugin-dts";
import ts from "typescript";
import { description, license, name, version } from "./package.json";

const PACK_ENTRY = "src/index.ts";

async function bundleCode(entry: string): Promise<string> {
  const { outputFiles, metafile } = await build({
    entryPoints: [entry],
    bundle: true,
    format: "esm",
    target: "es2023",
    write: false,
    metafile: true,
    logLevel: "error",
  });
  const inlined = Object.values(metafile.outputs).flatMap(({ inputs }) => Object.entries(inputs));
  const [library] = inlined.find(([path, { bytesInOutput }]) => path.includes("node_modules") && bytesInOutput) ?? [];
  if (library && entry === PACK_ENTRY) {
    throw new Error(`The SDK is inlined into every pack, so it must not pull in ${library}.`);
  }
  return outputFiles[0]?.text ?? "";
}

async function bundleTypes(entry: string, file: string): Promise<string> {
  const bundle = await rollup({
    input: entry,
    external: (id) => !/^(\.|\/|@boxman\/|[A-Z]:)/.test(id),
    treeshake: { moduleSideEffects: false },
    logLevel: "silent",
    plugins: [
      dts({
        respectExternal: true,
        tsconfig: "../../tsconfig.json",
        compilerOptions: { preserveSymlinks: false, noCheck: true, incremental: false, types: [] },
      }),
    ],
  });
  const { output } = await bundle.write({ file, format: "es" });
  return withoutZod(output[0].code, file);
}

/** Writes out each type that is inferred from a schema, and drops the schemas, so that the types stand alone. */
function withoutZod(types: string, file: string): string {
  const program = ts.createProgram([file], { strict: true, types: [], lib: ["lib.es2023.d.ts"] });
  const checker = program.getTypeChecker();
  const inFull = ts.TypeFormatFlags.InTypeAlias | ts.TypeFormatFlags.NoTruncation;
  const rewritten = program.getSourceFile(file)?.statements.map((statement) => {
    if (!/\bz\.\w|['"]zod['"]/.test(statement.getText())) return statement.getFullText();
    if (!ts.isTypeAliasDeclaration(statement)) return "";
    const type = checker.typeToString(checker.getTypeAtLocation(statement.name), undefined, inFull);
    return `${types.slice(statement.pos, statement.type.pos)} ${type};`;
  });
  return `${rewritten?.join("")}\n`;
}

/** Writes one entry point of the package, and returns its code and its types. */
async function writeEntry(entry: string, output: string): Promise<[code: string, types: string]> {
  const [code, types] = await Promise.all([bundleCode(entry), bundleTypes(entry, `dist/${output}.d.ts`)]);
  writeFileSync(`dist/${output}.js`, code);
  writeFileSync(`dist/${output}.d.ts`, types);
  return [code, types];
}

const [code, types] = await writeEntry(PACK_ENTRY, "index");
await writeEntry("src/testing/index.ts", "testing");
const exports = { ".": "./index.js", "./testing": "./testing.js" };
const manifest = {
  name,
  version,
  description,
  license,
  type: "module",
  main: "index.js",
  types: "index.d.ts",
  exports,
};
const embedded = { SDK_VERSION: version, SDK_CODE: code, SDK_TYPES: types };

writeFileSync("dist/package.json", `${JSON.stringify(manifest, null, 2)}\n`);
mkdirSync("generated", { recursive: true });
writeFileSync(
  "generated/embedded.ts",
  Object.entries(embedded)
    .map(([constant, text]) => `export const ${constant}: string = ${JSON.stringify(text)};\n`)
    .join(""),
);
