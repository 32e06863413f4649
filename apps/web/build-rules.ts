// Bundles each game's `rules.ts` for the page, which works out its own views and moves.
//
// An action keeps its legality and its effect in one object, and a bundler cannot drop half of an object. So this step
// removes the members that only the holder of a table's whole state runs. Nothing then refers to the effects, the
// guards or zod, and they are left out as any unused code is.
import { readdirSync, readFileSync, rmSync } from "node:fs";
import { build, type Plugin } from "esbuild";
import ts from "typescript";

const SERVER_ONLY = new Set(["authority", "controller", "fields", "ask", "apply"]);

const forPage: ts.TransformerFactory<ts.SourceFile> = (context) => {
  const { factory } = context;
  const visit = (node: ts.Node): ts.Node | undefined => {
    const isMember = ts.isObjectLiteralElement(node) && ts.isObjectLiteralExpression(node.parent);
    if (isMember && SERVER_ONLY.has(node.name?.getText() ?? "")) return undefined;
    const visited = ts.visitEachChild(node, visit, context);
    if (!ts.isVariableDeclaration(visited) || !visited.initializer || !ts.isSourceFile(node.parent.parent.parent))
      return visited;
    // The engine and the games do nothing as they load, so a constant that nothing uses can go, whatever makes it.
    const made = factory.createCallExpression(
      factory.createArrowFunction([], [], [], undefined, undefined, visited.initializer),
      [],
      [],
    );
    const pure = ts.addSyntheticLeadingComment(made, ts.SyntaxKind.MultiLineCommentTrivia, " @__PURE__ ");
    return factory.updateVariableDeclaration(visited, visited.name, undefined, visited.type, pure);
  };
  return (file) => ts.visitNode(file, visit) as ts.SourceFile;
};

const withoutAuthority: Plugin = {
  name: "without-authority",
  setup(bundler) {
    bundler.onLoad({ filter: /packages.*\.ts$/ }, ({ path }) => ({
      contents: ts.transpileModule(readFileSync(path, "utf8"), {
        compilerOptions: {
          target: ts.ScriptTarget.ES2023,
          module: ts.ModuleKind.Preserve,
          useDefineForClassFields: false,
        },
        transformers: { before: [forPage] },
      }).outputText,
    }));
  },
};

rmSync("generated", { recursive: true, force: true });
const games = readdirSync("src/games", { withFileTypes: true }).filter((entry) => entry.isDirectory());
const { metafile } = await build({
  entryPoints: Object.fromEntries(games.map(({ name }) => [name, `src/games/${name}/rules.ts`])),
  outdir: "generated",
  bundle: true,
  format: "esm",
  plugins: [withoutAuthority],
  metafile: true,
  logLevel: "error",
});
const inlined = Object.values(metafile.outputs).flatMap(({ inputs }) => Object.entries(inputs));
const [stray] =
  inlined.find(([path, { bytesInOutput }]) => bytesInOutput > 0 && /\/zod\/|\/table\/turn\.ts/.test(path)) ?? [];
if (stray) throw new Error(`A view or a move needs ${stray}, which must stay off the page.`);
