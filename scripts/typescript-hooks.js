// Node's module hooks for load-typescript.js. Each file is compiled once for each text that it has had.
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync } from "node:fs";
import { extname } from "node:path";
import { fileURLToPath } from "node:url";
import writeFileAtomic from "write-file-atomic";

const CACHE = new URL("../node_modules/.cache/boxman-typescript/", import.meta.url);
const OPTIONS = {
  format: "esm",
  target: "node20.19",
  jsx: "automatic",
  sourcemap: "inline",
  sourcesContent: false,
  tsconfigRaw: { compilerOptions: { useDefineForClassFields: false, verbatimModuleSyntax: true } },
};
mkdirSync(CACHE, { recursive: true });

export async function load(url, context, next) {
  if (!url.startsWith("file:") || url.includes("/node_modules/")) return next(url, context);
  const path = fileURLToPath(url);
  const loader = extname(path).slice(1);
  if (!["ts", "tsx", "json"].includes(loader)) return next(url, context);
  const text = readFileSync(path, "utf8");
  const options = { ...OPTIONS, loader, sourcefile: path };
  const cached = new URL(createHash("sha1").update(JSON.stringify(options)).update(text).digest("hex"), CACHE);
  if (!existsSync(cached)) {
    const { transform } = await import("esbuild");
    writeFileAtomic.sync(fileURLToPath(cached), (await transform(text, options)).code, { fsync: false });
  }
  return { format: "module", source: readFileSync(cached), shortCircuit: true };
}
