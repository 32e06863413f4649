import { didYouMean } from "@boxman/engine";
import ts from "typescript";
import { missingImport } from "../compile/bundle.ts";

/** A mistake that packs often have, for which TypeScript reports only a consequence. */
export interface TypeCause {
  /** The mistake is at this node, which may be far from the one that TypeScript points at. */
  readonly node: ts.Node;
  readonly message: string;
}

interface Surroundings {
  readonly checker: ts.TypeChecker;
  /** This is the game that the pack's manifest names. */
  readonly game: string;
}

type Finder = (node: ts.Node, surroundings: Surroundings) => TypeCause | undefined;

const MOST_PROPERTIES_NAMED = 25;
const LONGEST_TYPE = 60;

/** Each finder explains the diagnostics that have one of these numbers. */
const FINDERS: readonly (readonly [codes: readonly number[], Finder])[] = [
  [[2304, 2552], unimportedName],
  [[2580, 2584, 2591], absentGlobal],
  [[2339, 2551], missingProperty],
  [[7006, 7031], untypedHook],
  [[2322, 18047], undeclaredMemory],
];

export function causeOf({ code, file, start }: ts.Diagnostic, surroundings: Surroundings): TypeCause | undefined {
  const finder = FINDERS.find(([codes]) => codes.includes(code))?.[1];
  return finder && file && start !== undefined ? finder(nodeAt(file, start), surroundings) : undefined;
}

function nodeAt(node: ts.Node, position: number): ts.Node {
  const child = node.forEachChild((each) => (each.pos <= position && position < each.end ? each : undefined));
  return child ? nodeAt(child, position) : node;
}

function hasField(row: ts.ObjectLiteralExpression, field: string): boolean {
  return row.properties.some((each) => ts.isSpreadAssignment(each) || each.name.getText() === field);
}

/** Returns the hook that a node is written in, as a field of a row. */
function hookAround(node: ts.Node): { name: string; row: ts.ObjectLiteralExpression } | undefined {
  const isRow = (each: ts.Node | undefined): each is ts.ObjectLiteralExpression =>
    each !== undefined &&
    ts.isObjectLiteralExpression(each) &&
    ts.isExportAssignment(ts.isCallExpression(each.parent) ? each.parent.parent : each.parent);
  const field = ts.findAncestor(node, ({ parent }) => isRow(parent)) as ts.ObjectLiteralElement | undefined;
  return field?.name && isRow(field.parent) ? { name: field.name.getText(), row: field.parent } : undefined;
}

function unimportedName(node: ts.Node): TypeCause | undefined {
  const message = missingImport(node.getText());
  return message ? { node, message } : undefined;
}

function absentGlobal(node: ts.Node): TypeCause {
  const name = node.getText();
  const advice = ["require", "module"].includes(name)
    ? "Use `import` and `export default`."
    : "It runs in a sandbox, without what Node and browsers add to the language.";
  return { node, message: `A pack has no \`${name}\`. ${advice}` };
}

function missingProperty(node: ts.Node, { checker }: Surroundings): TypeCause | undefined {
  const { parent } = node;
  const owner = ts.isPropertyAccessExpression(parent)
    ? parent.expression
    : ts.isBindingElement(parent) && parent.parent;
  if (!owner) return undefined;
  const name = node.getText();
  const type = checker.getTypeAtLocation(owner);
  const known = type.getProperties().map((property) => property.name);
  const hint = didYouMean(name, known);
  if (type.aliasSymbol?.name === "KnobValues") {
    return { node, message: `The row has no knob called ${name}.${hint || " Declare it under `knobs`."}` };
  }
  if (known.includes("knobs") && known.includes("rng")) {
    const advice = ` It has ${known.join(", ")}. A row asks for more with \`reads\`, where its side and hook allow.`;
    return { node, message: `This hook's context has no ${name}.${hint || advice}` };
  }
  if (known.includes("type") && type.isUnion() && type.types.some((each) => each.getProperty(name))) {
    return { node, message: `Only some events have ${name}. Test the event's \`type\` first.` };
  }
  // The library's own types, such as lists, have too many properties to name.
  if (known.length === 0 || known.length > MOST_PROPERTIES_NAMED) return undefined;
  const shown = checker.typeToString(type).slice(0, LONGEST_TYPE);
  return { node, message: `${shown} has no ${name}.${hint || ` It has ${known.join(", ")}.`}` };
}

/** A hook's parameters lose their types when TypeScript cannot tell what kind of row holds the hook. */
function untypedHook(node: ts.Node, { checker, game }: Surroundings): TypeCause | undefined {
  const hook = hookAround(node);
  if (!hook) return undefined;
  const { name, row } = hook;
  if (!ts.isCallExpression(row.parent)) {
    return {
      node: row,
      message: "Wrap the row in defineChip(…) or defineProduct(…), which give its hooks their types.",
    };
  }
  const declared = checker.getResolvedSignature(row.parent)?.getTypeParameterAtPosition(0);
  const needsGame = (kind: ts.Type): boolean => {
    const field = kind.getProperty("game");
    return field !== undefined && !(field.flags & ts.SymbolFlags.Optional);
  };
  const kinds = (declared?.isUnion() ? declared.types : []).filter((kind) => kind.getProperty(name));
  if (hasField(row, "game") || kinds.length === 0 || !kinds.every(needsGame)) return undefined;
  return { node: row, message: `The row needs \`game: "${game}"\`, which gives its hooks their types.` };
}

function undeclaredMemory(node: ts.Node): TypeCause | undefined {
  const hook = hookAround(node);
  if (hook?.name !== "remember" || hasField(hook.row, "memory")) return undefined;
  return { node: hook.row, message: "The row has `remember` but no `memory` to start from, such as `memory: 0`." };
}
