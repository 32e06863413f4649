import type * as Ast from "acorn";
import { Regex } from "./borrowed.ts";
import { Callable, change, giveUp, made, madeList } from "./call.ts";
import { compileClass, PackClass } from "./classes.ts";
import type { Compiler, Operand } from "./compiler.ts";
import { CONSTRUCTORS, GLOBALS, spreadInto } from "./globals.ts";
import { builtInMethod } from "./methods.ts";
import { BINARY, LOGICAL, UNARY } from "./operators.ts";
import { compileKey, nameOfKey, Patterns } from "./patterns.ts";
import { type Evaluate, type Frame, Scope, THIS } from "./scope.ts";
import { define, listOf, type Plain, plain, primitive, read, small, write } from "./values.ts";

/** A link of an optional chain gives this when the rest of the chain is to be skipped. */
const SKIPPED = Symbol("skipped");

/** Turns the expressions of one scope into closures. One that it does not know gives up if it is ever reached. */
export class Expressions {
  private readonly compiler: Compiler;
  private readonly scope: Scope;

  constructor(compiler: Compiler, scope: Scope) {
    this.compiler = compiler;
    this.scope = scope;
  }

  compile(node: Operand): Evaluate {
    switch (node.type) {
      case "Literal": {
        const [{ regex }, value] = [node, small(node.value)];
        return regex ? () => new Regex(regex.pattern, regex.flags) : () => value;
      }
      case "ThisExpression":
        return this.scope.has(THIS) ? this.scope.reader(THIS) : giveUp;
      case "Identifier":
        return this.scope.has(node.name) ? this.scope.reader(node.name) : globalNamed(node.name);
      case "TemplateLiteral":
        return this.template(node);
      case "ArrayExpression": {
        const items = this.list(node.elements);
        return (frame) => madeList(items(frame));
      }
      case "ObjectExpression":
        return this.object(node);
      case "ArrowFunctionExpression":
      case "FunctionExpression":
        return this.named(node.id, (scope) => this.compiler.function(node, scope));
      case "ClassExpression":
        return this.named(node.id, (scope) => compileClass(this.compiler, node, scope));
      case "MemberExpression":
        return this.member(node);
      case "CallExpression":
        return this.call(node);
      case "ChainExpression": {
        const chain = this.compile(node.expression);
        return (frame) => {
          const value = chain(frame);
          return value === SKIPPED ? undefined : value;
        };
      }
      case "NewExpression": {
        const construct = CONSTRUCTORS.get(this.globalName(node.callee) ?? "");
        const args = this.list(node.arguments);
        if (construct) return (frame) => construct(args(frame));
        const type = this.compile(node.callee);
        return (frame) => PackClass.construct(type(frame), args(frame));
      }
      case "UnaryExpression":
        return this.unary(node);
      case "BinaryExpression": {
        const [left, right] = [this.compile(node.left), this.compile(node.right)];
        const operate = BINARY.get(node.operator) ?? giveUp;
        return (frame) => operate(left(frame), right(frame));
      }
      case "LogicalExpression": {
        const [left, right] = [this.compile(node.left), this.compile(node.right)];
        const decides = LOGICAL.get(node.operator) ?? giveUp;
        return (frame) => {
          const value = left(frame);
          return decides(value) ? value : right(frame);
        };
      }
      case "ConditionalExpression": {
        const [test, yes, no] = [this.compile(node.test), this.compile(node.consequent), this.compile(node.alternate)];
        return (frame) => (test(frame) ? yes(frame) : no(frame));
      }
      case "SequenceExpression": {
        const parts = this.list(node.expressions);
        return (frame) => parts(frame).at(-1);
      }
      case "AssignmentExpression":
        return this.assignment(node);
      case "UpdateExpression": {
        const step = node.operator === "++" ? 1 : -1;
        return this.update(node.argument, (_, old) => (typeof old === "number" ? old + step : giveUp()), node.prefix);
      }
      default:
        return giveUp;
    }
  }

  private globalName(node: Operand): string | undefined {
    return node.type === "Identifier" && !this.scope.has(node.name) ? node.name : undefined;
  }

  /** Compiles a function or a class, in which its name, if it has one, stands for itself. */
  private named(id: Ast.Identifier | null | undefined, compile: (scope: Scope) => Evaluate): Evaluate {
    if (!id) return compile(this.scope);
    const scope = new Scope(this.scope);
    scope.declare(id.name, true);
    const [make, assign] = [compile(scope), scope.initialiser(id.name)];
    return (parent) => {
      const frame = scope.open(parent);
      const value = make(frame);
      assign(frame, value);
      return value;
    };
  }

  private template({ quasis, expressions }: Ast.TemplateLiteral): Evaluate {
    const [first = "", ...texts] = quasis.map(({ value }) => small(value.cooked as string));
    const parts = expressions.map((part) => this.compile(part));
    return (frame) => parts.reduce((text, part, at) => small(`${text}${primitive(part(frame))}${texts[at]}`), first);
  }

  private list(nodes: readonly (Ast.Expression | Ast.SpreadElement | null)[]): (frame: Frame) => unknown[] {
    const spreads = nodes.map((node) => node?.type === "SpreadElement");
    const parts = nodes.map((node) =>
      node ? this.compile(node.type === "SpreadElement" ? node.argument : node) : giveUp,
    );
    if (spreads.includes(true)) {
      return (frame) => {
        const items: unknown[] = [];
        for (const [at, part] of parts.entries()) items.push(...(spreads[at] ? listOf(part(frame)) : [part(frame)]));
        return items;
      };
    }
    // Most lists are the arguments of a call, and a literal is the quickest way to make a short one.
    const [first = giveUp, second = giveUp, third = giveUp] = parts;
    if (parts.length === 1) return (frame) => [first(frame)];
    if (parts.length === 2) return (frame) => [first(frame), second(frame)];
    if (parts.length === 3) return (frame) => [first(frame), second(frame), third(frame)];
    return (frame) => parts.map((part) => part(frame));
  }

  private object({ properties }: Ast.ObjectExpression): Evaluate {
    const parts = properties.map((part): ((frame: Frame, object: Plain) => void) => {
      if (part.type === "SpreadElement") {
        const source = this.compile(part.argument);
        return (frame, object) => spreadInto(object, source(frame));
      }
      if (part.kind !== "init") return giveUp;
      const [name, value] = [nameOfKey(part), this.compile(part.value)];
      if (name !== undefined) return (frame, object) => define(object, name, value(frame));
      const key = compileKey(this.compiler, part, this.scope);
      return (frame, object) => define(object, key(frame), value(frame));
    });
    return (frame) => {
      const object: Plain = {};
      for (let at = 0; at < parts.length; at++) parts[at]?.(frame, object);
      return made(object, parts.length);
    };
  }

  private member(node: Ast.MemberExpression): Evaluate {
    const [owner, name] = [this.globalName(node.object), nameOfKey(node)];
    if (owner) return globalNamed(`${owner}.${name}`);
    const object = this.compile(node.object);
    const key = compileKey(this.compiler, node, this.scope);
    const { optional } = node;
    return (frame) => {
      const self = object(frame);
      return isSkipped(self, optional) ? SKIPPED : read(self, name ?? key(frame));
    };
  }

  private call({ callee, arguments: given, optional }: Ast.CallExpression): Evaluate {
    const args = this.list(given);
    const invoke = (frame: Frame, target: unknown, self?: unknown): unknown =>
      isSkipped(target, optional) ? SKIPPED : Callable.call(target, args(frame), self);
    const name = callee.type === "MemberExpression" && !this.globalName(callee.object) ? nameOfKey(callee) : undefined;
    if (callee.type !== "MemberExpression" || name === undefined) {
      const target = this.compile(callee);
      return (frame) => invoke(frame, target(frame));
    }
    const object = this.compile(callee.object);
    const methodOf = builtInMethod(name);
    return (frame) => {
      const self = object(frame);
      if (isSkipped(self, callee.optional)) return SKIPPED;
      const method = methodOf(self);
      return method ? method(self as never, args(frame)) : invoke(frame, read(self, name), self);
    };
  }

  private unary({ operator, argument }: Ast.UnaryExpression): Evaluate {
    if (operator === "delete" && argument.type === "MemberExpression") {
      const [object, key] = [this.compile(argument.object), compileKey(this.compiler, argument, this.scope)];
      return (frame) => delete change(plain(object(frame)))[key(frame)];
    }
    const [operate, value] = [UNARY.get(operator) ?? giveUp, this.compile(argument)];
    return (frame) => operate(value(frame));
  }

  private assignment({ operator, left, right }: Ast.AssignmentExpression): Evaluate {
    const value = this.compile(right);
    if (operator !== "=") {
      const [decides, operate = giveUp] = [LOGICAL.get(operator.slice(0, -1)), BINARY.get(operator.slice(0, -1))];
      if (decides) return this.update(left, (frame, old) => (decides(old) ? old : value(frame)), true);
      return this.update(left, (frame, old) => operate(old, value(frame)), true);
    }
    if (left.type === "MemberExpression") return this.update(left, value, true);
    const assign = new Patterns(this.compiler, this.scope, false).compile(left);
    return (frame) => {
      const result = value(frame);
      assign(frame, result);
      return result;
    };
  }

  /** Compiles a change to a variable or a property. The expression gives either its new value or its old one. */
  private update(
    target: Ast.Pattern | Ast.Expression,
    next: (frame: Frame, old: unknown) => unknown,
    givesNew: boolean,
  ): Evaluate {
    if (target.type === "Identifier") {
      const [get, set] = [this.scope.reader(target.name), this.scope.writer(target.name)];
      return (frame) => {
        const old = get(frame);
        const value = next(frame, old);
        set(frame, value);
        return givesNew ? value : old;
      };
    }
    if (target.type !== "MemberExpression") return giveUp;
    const [object, keyIn] = [this.compile(target.object), compileKey(this.compiler, target, this.scope)];
    return (frame) => {
      const [self, key] = [object(frame), keyIn(frame)];
      const old = read(self, key);
      const value = next(frame, old);
      write(self, key, value);
      return givesNew ? value : old;
    };
  }
}

function isSkipped(value: unknown, optional: boolean): boolean {
  return value === SKIPPED || (optional && (value === null || value === undefined));
}

function globalNamed(name: string): Evaluate {
  const value = GLOBALS.get(name);
  return GLOBALS.has(name) ? () => value : giveUp;
}
