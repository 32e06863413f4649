import type { ArrayPattern, AssignmentProperty, MemberExpression, ObjectPattern, Pattern, Property } from "acorn";
import { giveUp, made, madeList } from "./call.ts";
import type { Compiler } from "./compiler.ts";
import { spreadInto } from "./globals.ts";
import type { Assign, Frame, Scope } from "./scope.ts";
import { type Key, keyOf, type Plain, read } from "./values.ts";

export function namesIn(pattern: Pattern | null): string[] {
  switch (pattern?.type) {
    case "Identifier":
      return [pattern.name];
    case "AssignmentPattern":
      return namesIn(pattern.left);
    case "RestElement":
      return namesIn(pattern.argument);
    case "ArrayPattern":
      return pattern.elements.flatMap(namesIn);
    case "ObjectPattern":
      return pattern.properties.flatMap((part) => namesIn(part.type === "Property" ? part.value : part));
    default:
      return [];
  }
}

type Keyed = AssignmentProperty | Property | MemberExpression;

/** Returns a property's name, unless it is computed. */
export function nameOfKey(node: Keyed): string | undefined {
  const key = node.type === "Property" ? node.key : node.property;
  if (key.type === "Literal" && typeof key.value === "string") return key.value;
  return key.type === "Identifier" && !node.computed ? key.name : undefined;
}

export function compileKey(compiler: Compiler, node: Keyed, scope: Scope): (frame: Frame) => Key {
  const name = nameOfKey(node);
  if (name !== undefined) return () => name;
  const key = compiler.expression(node.type === "Property" ? node.key : node.property, scope);
  return (frame) => keyOf(key(frame));
}

/** Compiles the taking apart of a value into variables, which it either declares or assigns to. */
export class Patterns {
  private readonly compiler: Compiler;
  private readonly scope: Scope;
  private readonly declares: boolean;

  constructor(compiler: Compiler, scope: Scope, declares: boolean) {
    this.compiler = compiler;
    this.scope = scope;
    this.declares = declares;
  }

  compile(pattern: Pattern): Assign {
    switch (pattern.type) {
      case "Identifier":
        return this.declares ? this.scope.initialiser(pattern.name) : this.scope.writer(pattern.name);
      case "AssignmentPattern": {
        const assign = this.compile(pattern.left);
        const fallback = this.compiler.expression(pattern.right, this.scope);
        return (frame, value) => assign(frame, value === undefined ? fallback(frame) : value);
      }
      case "ArrayPattern": {
        const assign = this.list(pattern.elements);
        return (frame, value) => assign(frame, Array.isArray(value) ? value : giveUp());
      }
      case "ObjectPattern":
        return this.object(pattern);
      default:
        return giveUp();
    }
  }

  /** Compiles the elements of an array pattern, or a function's parameters. */
  list(elements: ArrayPattern["elements"]): (frame: Frame, values: unknown[]) => void {
    const last = elements.at(-1);
    const rest = last?.type === "RestElement" ? this.compile(last.argument) : undefined;
    const parts = elements.slice(0, rest ? -1 : undefined).map((element) => element && this.compile(element));
    return (frame, values) => {
      for (let at = 0; at < parts.length; at++) parts[at]?.(frame, values[at]);
      rest?.(frame, madeList([...values.slice(parts.length)]));
    };
  }

  private object({ properties }: ObjectPattern): Assign {
    const named = properties.filter((part) => part.type === "Property");
    const keys = named.map((part) => nameOfKey(part) ?? giveUp());
    const parts = named.map((part) => this.compile(part.value));
    const last = properties.at(-1);
    const rest = last?.type === "RestElement" ? this.compile(last.argument) : undefined;
    return (frame, value) => {
      if (value === null || value === undefined) giveUp();
      for (let at = 0; at < parts.length; at++) (parts[at] as Assign)(frame, read(value, keys[at] as string));
      if (!rest) return;
      const others: Plain = made({}, 0);
      spreadInto(others, value);
      for (const key of keys) delete others[key];
      rest(frame, others);
    };
  }
}
