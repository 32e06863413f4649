import ts from "typescript";
import { type PackProblem, warning } from "../problem.ts";
import { type PackSource, productPaths } from "../source/source.ts";

const CHANGING_METHODS = ["add", "push", "set", "unshift"];

/** Returns the expression that a node assigns to or adds to, if it does. */
function changedBy(node: ts.Node): ts.Expression | undefined {
  if (ts.isBinaryExpression(node)) {
    const { kind } = node.operatorToken;
    return kind >= ts.SyntaxKind.FirstAssignment && kind <= ts.SyntaxKind.LastAssignment ? node.left : undefined;
  }
  if (ts.isPrefixUnaryExpression(node) || ts.isPostfixUnaryExpression(node)) {
    const isStep = node.operator === ts.SyntaxKind.PlusPlusToken || node.operator === ts.SyntaxKind.MinusMinusToken;
    return isStep ? node.operand : undefined;
  }
  const callee = ts.isCallExpression(node) ? node.expression : node;
  const isChange =
    callee !== node && ts.isPropertyAccessExpression(callee) && CHANGING_METHODS.includes(callee.name.text);
  return isChange ? callee.expression : undefined;
}

function rootOf(node: ts.Expression): ts.Expression {
  return ts.isPropertyAccessExpression(node) || ts.isElementAccessExpression(node) ? rootOf(node.expression) : node;
}

function descendantsOf(node: ts.Node): ts.Node[] {
  const nodes = [node];
  for (const each of nodes) each.forEachChild((child) => void nodes.push(child));
  return nodes;
}

/** Finds the first place where a file's hooks change one of its top-level variables. */
function forgottenChange(path: string, text: string): PackProblem[] {
  const file = ts.createSourceFile(path, text, { languageVersion: ts.ScriptTarget.ES2023 });
  const declarations = file.statements
    .filter(ts.isVariableStatement)
    .flatMap((each) => each.declarationList.declarations);
  const names = new Set(declarations.map(({ name }) => name.getText(file)));
  const inRow = file.statements.filter(ts.isExportAssignment).flatMap(descendantsOf);
  for (const node of inRow) {
    // A name that the row declares again may mean a hook's own variable.
    if (ts.isVariableDeclaration(node) || ts.isParameter(node) || ts.isBindingElement(node))
      names.delete(node.name.getText(file));
  }
  const changed = inRow.flatMap((node) => changedBy(node) ?? []).map(rootOf);
  const found = changed.find((node) => ts.isIdentifier(node) && names.has(node.text));
  if (!found) return [];
  const message = `A hook changes ${found.getText(file)}, which a table puts back after every call. Keep it in the row's \`memory\`.`;
  const { line } = file.getLineAndCharacterOfPosition(found.getStart(file));
  return [{ ...warning("FORGOTTEN_CHANGE", path, message), line: line + 1 }];
}

/** Finds the hooks that count on a variable to remember something. They pass every probe, and never grow in play. */
export function forgottenChanges(source: PackSource): PackProblem[] {
  const hasVariables = (path: string): boolean =>
    path.endsWith(".ts") && /^(export )?(const|let|var) /m.test(source[path] as string);
  return productPaths(source)
    .filter(hasVariables)
    .flatMap((path) => {
      try {
        return forgottenChange(path, source[path] as string);
      } catch (error) {
        // Code that is nested so deeply that it overflows the parser is reported by the type check.
        if (error instanceof RangeError) return [];
        throw error;
      }
    });
}
