import type * as Ast from "acorn";
import { Callable, current, GIVEN_UP, giveUp, spend } from "./call.ts";
import { type Compiler, fuelFor } from "./compiler.ts";
import { Expressions } from "./expressions.ts";
import { BINARY } from "./operators.ts";
import { namesIn, Patterns } from "./patterns.ts";
import { type Evaluate, type Frame, Scope, THIS } from "./scope.ts";
import { has, iterable, keysOf } from "./values.ts";

// A statement gives one of these to say how it ended, or else the value that it returns.
const NEXT = Symbol("next");
const BREAK = Symbol("break");
const CONTINUE = Symbol("continue");

export const compiler: Compiler = {
  expression: (node, scope) => new Expressions(compiler, scope).compile(node),
  function(node, outer) {
    const run = attempt(() => functionBody(node, new Scope(outer)));
    return (frame) => new Callable((args, self) => run(frame, args, self));
  },
};

type Body = (parent: Frame, args: unknown[], self: unknown) => unknown;

/** A function that cannot be compiled gives up only when it is called, so that the pack's other functions still run. */
function attempt(compile: () => Body): Body {
  try {
    return compile();
  } catch (error) {
    if (error === GIVEN_UP) return giveUp;
    throw error;
  }
}

function functionBody(node: Ast.Function, scope: Scope): Body {
  if (node.async || node.generator) giveUp();
  for (const name of node.params.flatMap(namesIn)) scope.declare(name, false);
  const hasThis = node.type !== "ArrowFunctionExpression";
  if (hasThis) scope.declare(THIS, true);
  const setThis = hasThis ? scope.initialiser(THIS) : undefined;
  const bind = new Patterns(compiler, scope, true).list(node.params);
  const { body } = node;
  const run = body.type === "BlockStatement" ? sequence(body.body, scope, true) : compiler.expression(body, scope);
  const fuel = fuelFor(node);
  return (parent, args, self) => {
    spend(fuel);
    const frame = scope.open(parent);
    if (self !== undefined) setThis?.(frame, self);
    bind(frame, args);
    const result = run(frame);
    return result === NEXT ? undefined : result;
  };
}

/** Declares the names of some statements. `var` is known only in a function's own block, where it works like `let`. */
function declare(nodes: readonly Ast.Statement[], scope: Scope, allowsVar: boolean): void {
  for (const node of nodes) {
    if (node.type === "FunctionDeclaration") scope.declare(node.id.name, false);
    if (node.type !== "VariableDeclaration") continue;
    if (!["const", "let", ...(allowsVar ? ["var"] : [])].includes(node.kind)) giveUp();
    for (const name of node.declarations.flatMap(({ id }) => namesIn(id))) scope.declare(name, node.kind === "const");
  }
}

function inOrder(steps: readonly Evaluate[]): Evaluate {
  if (steps.length === 1) return steps[0] as Evaluate;
  return (frame) => {
    for (let at = 0; at < steps.length; at++) {
      const ending = (steps[at] as Evaluate)(frame);
      if (ending !== NEXT) return ending;
    }
    return NEXT;
  };
}

function assigning(target: Ast.Pattern, value: Evaluate, scope: Scope): Evaluate {
  const assign = new Patterns(compiler, scope, true).compile(target);
  return (frame) => {
    assign(frame, value(frame));
    return NEXT;
  };
}

/** Compiles statements that share a scope. Their functions and `var`s exist from the start. */
function sequence(nodes: readonly Ast.Statement[], scope: Scope, allowsVar: boolean): Evaluate {
  declare(nodes, scope, allowsVar);
  const hoisted = nodes.flatMap((node) => {
    if (node.type === "FunctionDeclaration") return assigning(node.id, compiler.function(node, scope), scope);
    if (node.type !== "VariableDeclaration" || node.kind !== "var") return [];
    return node.declarations.flatMap(({ id }) =>
      id.type === "Identifier" ? assigning(id, () => undefined, scope) : [],
    );
  });
  return inOrder([...hoisted, ...nodes.flatMap((node) => inSequence(node, scope))]);
}

function inSequence(node: Ast.Statement, scope: Scope): Evaluate[] {
  if (node.type === "FunctionDeclaration") return [];
  if (node.type !== "VariableDeclaration") return [statement(node, scope)];
  return node.declarations.flatMap(({ id, init }) => {
    if (init) return assigning(id, compiler.expression(init, scope), scope);
    return node.kind === "var" ? [] : assigning(id, () => undefined, scope);
  });
}

function block(nodes: readonly Ast.Statement[], outer: Scope): Evaluate {
  if (!nodes.some(({ type }) => type.endsWith("Declaration"))) return sequence(nodes, outer, false);
  const scope = new Scope(outer);
  const run = sequence(nodes, scope, false);
  return (frame) => run(scope.open(frame));
}

/** Unlike an unknown expression, an unknown statement fails its whole function, since it may declare a name. */
function statement(node: Ast.Statement, scope: Scope): Evaluate {
  switch (node.type) {
    case "ExpressionStatement": {
      const run = compiler.expression(node.expression, scope);
      return (frame) => {
        run(frame);
        return NEXT;
      };
    }
    case "ReturnStatement":
      return node.argument ? compiler.expression(node.argument, scope) : () => undefined;
    case "IfStatement": {
      const test = compiler.expression(node.test, scope);
      const [yes, no] = [statement(node.consequent, scope), node.alternate && statement(node.alternate, scope)];
      return (frame) => (test(frame) ? yes(frame) : no ? no(frame) : NEXT);
    }
    case "BlockStatement":
      return block(node.body, scope);
    case "ForStatement":
    case "WhileStatement":
    case "DoWhileStatement":
      return loop(node, new Scope(scope));
    case "ForOfStatement":
    case "ForInStatement":
      return loopOver(node, new Scope(scope));
    case "SwitchStatement":
      return cases(node, scope);
    case "TryStatement":
      return guarded(node, scope);
    case "BreakStatement":
      return () => BREAK;
    case "ContinueStatement":
      return () => CONTINUE;
    case "EmptyStatement":
      return () => NEXT;
    case "ThrowStatement":
      return giveUp;
    default:
      return giveUp();
  }
}

/** Whatever would throw gives up, so `catch` never runs here. */
function guarded({ block: tried, handler, finalizer }: Ast.TryStatement, scope: Scope): Evaluate {
  // It is compiled only so that a `var` in it fails the function.
  if (handler) statement(handler.body, scope);
  const [run, finish] = [statement(tried, scope), finalizer && statement(finalizer, scope)];
  return (frame) => {
    current.call.openTries++;
    const ending = run(frame);
    current.call.openTries--;
    const last = finish ? finish(frame) : NEXT;
    return last === NEXT ? ending : last;
  };
}

function loop(node: Ast.ForStatement | Ast.WhileStatement | Ast.DoWhileStatement, scope: Scope): Evaluate {
  const { init, update } = node.type === "ForStatement" ? node : { init: null, update: null };
  const compile = (part: Ast.Expression | null | undefined): Evaluate =>
    part ? compiler.expression(part, scope) : () => true;
  const begin = init?.type === "VariableDeclaration" ? sequence([init], scope, false) : compile(init);
  const [test, step, body] = [compile(node.test), compile(update), statement(node.body, scope)];
  const fuel = fuelFor(node);
  return (parent) => {
    let frame = scope.open(parent);
    begin(frame);
    // Each turn has its own copy of the loop's variables, which a function made in that turn keeps.
    frame = frame.slice() as Frame;
    for (let untested = node.type === "DoWhileStatement"; untested || test(frame); untested = false) {
      spend(fuel);
      const ending = body(frame);
      if (ending === BREAK) break;
      if (ending !== NEXT && ending !== CONTINUE) return ending;
      frame = frame.slice() as Frame;
      step(frame);
    }
    return NEXT;
  };
}

function loopOver(node: Ast.ForOfStatement | Ast.ForInStatement, scope: Scope): Evaluate {
  const { left } = node;
  if (left.type !== "VariableDeclaration") giveUp();
  declare([left], scope, false);
  const assign = new Patterns(compiler, scope, true).compile((left.declarations[0] as Ast.VariableDeclarator).id);
  const [source, body] = [compiler.expression(node.right, scope), statement(node.body, scope)];
  const [fuel, overKeys] = [fuelFor(node), node.type === "ForInStatement"];
  return (parent) => {
    const whole = source(scope.open(parent));
    for (const item of overKeys ? keysOf(whole) : iterable(whole)) {
      spend(fuel);
      if (overKeys && !has(whole, item as string)) giveUp();
      const frame = scope.open(parent);
      assign(frame, item);
      const ending = body(frame);
      if (ending === BREAK) break;
      if (ending !== NEXT && ending !== CONTINUE) return ending;
    }
    return NEXT;
  };
}

function cases(node: Ast.SwitchStatement, outer: Scope): Evaluate {
  const scope = new Scope(outer);
  const all = node.cases.flatMap(({ consequent }) => consequent);
  if (all.some(({ type }) => type === "FunctionDeclaration")) giveUp();
  declare(all, scope, false);
  const subject = compiler.expression(node.discriminant, outer);
  const tests = node.cases.map(({ test }) => test && compiler.expression(test, scope));
  const bodies = node.cases.map(({ consequent }) => inOrder(consequent.flatMap((each) => inSequence(each, scope))));
  const [same = giveUp, otherwise] = [BINARY.get("==="), tests.findIndex((test) => !test)];
  return (parent) => {
    const value = subject(parent);
    const frame = scope.open(parent);
    const matched = tests.findIndex((test) => test && same(value, test(frame)));
    for (let at = matched < 0 ? otherwise : matched; at >= 0 && at < bodies.length; at++) {
      const ending = (bodies[at] as Evaluate)(frame);
      if (ending !== NEXT) return ending === BREAK ? NEXT : ending;
    }
    return NEXT;
  };
}
