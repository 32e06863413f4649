import type { Expression, Function as FunctionNode, Node, PrivateIdentifier, Super } from "acorn";
import type { Evaluate, Scope } from "./scope.ts";

export type Operand = Expression | PrivateIdentifier | Super;

/** Expressions, patterns and statements hold one another, so each of their files is handed the others' compilers. */
export interface Compiler {
  expression(node: Operand, scope: Scope): Evaluate;
  /** The code that this returns makes a `Callable`. */
  function(node: FunctionNode, scope: Scope): Evaluate;
}

/** Running a piece of code once costs its length. QuickJS counts jumps and calls, and each takes two characters or more. */
export function fuelFor({ start, end }: Node): number {
  return end - start;
}
