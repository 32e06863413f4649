import type * as Ast from "acorn";
import { Callable, giveUp, made, spend } from "./call.ts";
import { type Compiler, fuelFor } from "./compiler.ts";
import { type Evaluate, type Frame, Scope, THIS } from "./scope.ts";
import { define, Instance, type Member, type Plain } from "./values.ts";

type Definition = Ast.MethodDefinition | Ast.PropertyDefinition;

/** A class of the pack's. Its static members are its own properties. */
export class PackClass extends Callable {
  readonly #construct: Callable;

  constructor(construct: Callable) {
    super(giveUp);
    this.#construct = construct;
  }

  static construct(type: unknown, args: unknown[]): unknown {
    return type instanceof PackClass ? Callable.call(type.#construct, args) : giveUp();
  }
}

function nameOf({ key, computed }: Definition): string | undefined {
  return key.type === "Identifier" && !computed ? key.name : undefined;
}

function kindOf(part: Definition): Ast.MethodDefinition["kind"] | "field" {
  return part.type === "MethodDefinition" ? part.kind : "field";
}

/** Compiles the code that gives an object some properties in turn, with `this` standing for that object. */
function defining(compiler: Compiler, parts: Definition[], outer: Scope): (parent: Frame, object: object) => void {
  const scope = new Scope(outer);
  scope.declare(THIS, true);
  const setThis = scope.initialiser(THIS);
  const values = parts.map(({ value }) => value && compiler.expression(value, scope));
  return (parent, object) => {
    const frame = scope.open(parent);
    setThis(frame, object);
    for (const [at, part] of parts.entries()) define(object as Plain, nameOf(part) as string, values[at]?.(frame));
  };
}

/**
 * Compiles a class with fields, methods and getters. One that extends another, or has a setter or a `#private` name,
 * can be declared, so that the rest of its pack still runs, but not used.
 */
export function compileClass(compiler: Compiler, node: Ast.Class, scope: Scope): Evaluate {
  const parts = node.body.body.filter((part) => part.type !== "StaticBlock");
  const runsUnknownCode =
    parts.length < node.body.body.length ||
    parts.some(({ computed }) => computed) ||
    (node.superClass && node.superClass.type !== "Identifier");
  if (runsUnknownCode) return giveUp;
  const isKnown = (part: Definition): boolean =>
    nameOf(part) !== undefined && kindOf(part) !== "set" && !(part.static && kindOf(part) === "get");
  const [statics, own] = [parts.filter((part) => part.static), parts.filter((part) => !part.static)];
  const isField = (part: Definition): boolean => kindOf(part) === "field";
  if (node.superClass || !parts.every(isKnown)) return statics.some(isField) ? giveUp : () => new Callable(giveUp);

  const defineStatics = defining(
    compiler,
    [...statics.filter((part) => !isField(part)), ...statics.filter(isField)],
    scope,
  );
  const defineFields = defining(compiler, own.filter(isField), scope);
  const methods = own
    .filter((part) => part.type === "MethodDefinition")
    .map((part) => ({ name: nameOf(part) as string, kind: part.kind, make: compiler.function(part.value, scope) }));
  const fuel = fuelFor(node);
  return (frame) => {
    const members = new Map<string, Member>();
    let initialise: unknown;
    for (const { name, kind, make } of methods) {
      if (kind === "constructor") initialise = make(frame);
      else members.set(name, { run: make(frame) as Callable, isGetter: kind === "get" });
    }
    const type = new PackClass(
      new Callable((args) => {
        spend(fuel);
        const instance = made(new Instance(members), 0);
        defineFields(frame, instance);
        return initialise === undefined || Callable.call(initialise, args, instance) === undefined
          ? instance
          : giveUp();
      }),
    );
    defineStatics(frame, type);
    return type;
  };
}
