import { readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { SDK_TYPES } from "@boxman/sdk/embedded";
import ts from "typescript";
import { forbiddenImport, resolveImport, SDK_NAME } from "../compile/bundle.ts";
import { nestedTooDeeply } from "../compile/nesting.ts";
import type { PackProblem } from "../problem.ts";
import { IMPURE_MESSAGES } from "../sandbox/protocol.ts";
import { PACK_COMPILER_OPTIONS } from "../source/compiler-options.ts";
import type { PackSource } from "../source/source.ts";
import { causeOf } from "./type-causes.ts";

const PACK = "/pack/";
const SDK_FILE = "/sdk/index.d.ts";
const LIBRARY_FILE = /^\/lib\/(lib\.(?:es|decorators)[\w.]*\.d\.ts)$/;
const CANNOT_FIND_MODULE = 2307;
const LONGEST_MESSAGE = 600;
const LONGEST_CAUSE = 160;
const CAUSES_SHOWN = 2;
const MEMORY_HINT =
  "`remember` must return the type of `memory`. To widen that, declare it so: `memory: null as number | null` or `memory: [] as number[]`.";

const { options } = ts.convertCompilerOptionsFromJson(PACK_COMPILER_OPTIONS, "/");
/** Caches the parsed standard library and SDK. Parsing them again would make each type check three times slower. */
const parsed = new Map<string, ts.SourceFile>();

export interface TypeProblem extends PackProblem {
  /** If true, this names a mistake that also makes probes and scenarios fail, so it should be read first. */
  readonly isCause?: boolean;
}

/** Finds the type errors in some of a pack's files, and code that the types allow but the sandbox does not. */
export function typeProblems(source: PackSource, game: string, paths: readonly string[]): TypeProblem[] {
  try {
    return diagnose(source, game, paths);
  } catch (error) {
    // TypeScript recurses, so deep nesting overflows its stack. Checking each file alone shows which one is at fault.
    if (!(error instanceof RangeError)) throw error;
    return paths.length === 1
      ? paths.map(nestedTooDeeply)
      : paths.flatMap((path) => typeProblems(source, game, [path]));
  }
}

function diagnose(source: PackSource, game: string, paths: readonly string[]): TypeProblem[] {
  const program = ts.createProgram(
    paths.map((path) => PACK + path),
    options,
    hostFor(source),
  );
  const checker = program.getTypeChecker();
  return paths.flatMap((path) => {
    const file = program.getSourceFile(PACK + path) as ts.SourceFile;
    const errors = [...program.getSyntacticDiagnostics(file), ...program.getSemanticDiagnostics(file)]
      .filter(({ code }) => code !== CANNOT_FIND_MODULE)
      .map((diagnostic): TypeProblem => {
        const cause = causeOf(diagnostic, { checker, game });
        if (cause) return { ...problemAt(file, cause.node.getStart(), "TYPE_ERROR", cause.message), isCause: true };
        return problemAt(file, diagnostic.start ?? 0, "TYPE_ERROR", explain(diagnostic.messageText));
      });
    // One cause can explain many diagnostics, and is reported once.
    const distinct = new Map(errors.map((problem) => [JSON.stringify(problem), problem]));
    const forbidden = forbiddenUses(source, program, file).map((problem) => ({
      ...problem,
      isCause: problem.code === "FORBIDDEN_IMPORT",
    }));
    return [...forbidden, ...distinct.values()];
  });
}

/** Keeps the end of a compiler message. It begins with the whole hook's type, and only the cause helps an author. */
function explain(text: string | ts.DiagnosticMessageChain): string {
  const lines = ts.flattenDiagnosticMessageText(text, "\n").split("\n");
  const causes = lines.filter((line) => line.length <= LONGEST_CAUSE).slice(-CAUSES_SHOWN);
  const told = (causes.length > 0 ? causes : lines.slice(-1)).map((line) => line.trim()).join("\n");
  const hint = lines.some((line) => line.includes("MemoryRequest<")) ? `\n${MEMORY_HINT}` : "";
  return told.slice(0, LONGEST_MESSAGE) + hint;
}

function problemAt(file: ts.SourceFile, position: number, code: string, message: string): PackProblem {
  const { line, character } = file.getLineAndCharacterOfPosition(position);
  return {
    code,
    product: null,
    message,
    file: file.fileName.slice(PACK.length),
    line: line + 1,
    column: character + 1,
  };
}

/** Finds forbidden code by reading the source, because no probe may ever reach the branch that holds it. */
function forbiddenUses(source: PackSource, program: ts.Program, file: ts.SourceFile): PackProblem[] {
  const checker = program.getTypeChecker();
  const problems: PackProblem[] = [];
  const report = (node: ts.Node, code: string, message: string): void => {
    problems.push(problemAt(file, node.getStart(file), code, message));
  };
  const isStandard = (node: ts.Node): boolean =>
    checker.getSymbolAtLocation(node)?.declarations?.some((each) => LIBRARY_FILE.test(each.getSourceFile().fileName)) ??
    false;
  const visit = (node: ts.Node): void => {
    if (ts.isIdentifier(node) && (node.text === "Date" || node.text === "random") && isStandard(node)) {
      report(node, "IMPURE_CODE", node.text === "Date" ? IMPURE_MESSAGES.date : IMPURE_MESSAGES.random);
    } else if (node.kind === ts.SyntaxKind.ImportKeyword && ts.isCallExpression(node.parent)) {
      report(node, "FORBIDDEN_IMPORT", "import() is not available: a pack is one bundle, fixed when it is compiled.");
    } else if ((ts.isImportDeclaration(node) || ts.isExportDeclaration(node)) && node.moduleSpecifier) {
      const { text } = node.moduleSpecifier as ts.StringLiteral;
      if (!resolve(source, file.fileName, text))
        report(
          node.moduleSpecifier,
          "FORBIDDEN_IMPORT",
          forbiddenImport(source, file.fileName.slice(PACK.length), text),
        );
    }
    ts.forEachChild(node, visit);
  };
  visit(file);
  return problems;
}

function resolve(source: PackSource, importer: string, specifier: string): ts.ResolvedModuleFull | undefined {
  if (specifier === SDK_NAME) return { resolvedFileName: SDK_FILE, extension: ts.Extension.Dts };
  const path = resolveImport(source, importer.slice(PACK.length), specifier);
  if (path === undefined) return undefined;
  return { resolvedFileName: PACK + path, extension: path.endsWith(".json") ? ts.Extension.Json : ts.Extension.Ts };
}

/** Makes a compiler host that can read only the pack, the SDK's types and the standard library. */
function hostFor(source: PackSource): ts.CompilerHost {
  const own = (name: string): string | undefined =>
    name.startsWith(PACK) && Object.hasOwn(source, name.slice(PACK.length))
      ? source[name.slice(PACK.length)]
      : undefined;
  return {
    getSourceFile(name, language) {
      const text = own(name);
      return text === undefined ? sharedFile(name) : ts.createSourceFile(name, text, language, true);
    },
    resolveModuleNameLiterals: (literals, importer) =>
      literals.map(({ text }) => ({ resolvedModule: resolve(source, importer, text) })),
    fileExists: (name) => own(name) !== undefined,
    readFile: own,
    writeFile() {},
    getDefaultLibFileName: () => "/lib/lib.d.ts",
    getDefaultLibLocation: () => "/lib",
    getCurrentDirectory: () => "/",
    getCanonicalFileName: (name) => name,
    useCaseSensitiveFileNames: () => true,
    getNewLine: () => "\n",
  };
}

function sharedFile(name: string): ts.SourceFile | undefined {
  const library = LIBRARY_FILE.exec(name)?.[1];
  if (!parsed.has(name) && (library || name === SDK_FILE)) {
    const path = library && join(dirname(ts.getDefaultLibFilePath(options)), library);
    if (path && !ts.sys.fileExists(path)) return undefined;
    const language = { languageVersion: ts.ScriptTarget.ES2023, jsDocParsingMode: ts.JSDocParsingMode.ParseNone };
    parsed.set(name, ts.createSourceFile(name, path ? readFileSync(path, "utf8") : SDK_TYPES, language));
  }
  return parsed.get(name);
}
