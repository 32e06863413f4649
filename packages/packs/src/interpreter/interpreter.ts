import { BoxmanError } from "@boxman/engine";
import { type ExpressionStatement, type Function as FunctionNode, parse } from "acorn";
import { BUNDLE_GLOBAL } from "../compiled.ts";
import type { DrawAnswer } from "../sandbox/protocol.ts";
import type { Shortcut } from "../sandbox/sandbox.ts";
import { Call, Callable, current, GIVEN_UP } from "./call.ts";
import { Scope } from "./scope.ts";
import { compiler } from "./statements.ts";
import { Result, read } from "./values.ts";

/** A call that stays within this much fuel makes fewer steps than QuickJS allows. Loading also pays for the bundle. */
const FUEL = { call: 200_000, load: 1_500_000 };
/** A hook is left to QuickJS for good once the interpreter has given up this many more times than it has answered. */
const PATIENCE = 200;
/** A call that QuickJS has answered vouches for others that cost up to this many times as much. */
const FUEL_MARGIN = 2;

// esbuild wraps a bundle in helpers that turn its one export into a getter. They are replaced by a plain object.
const WRAPPER_START =
  /(?<=^var \w+ = \(\(\) => \{\n) {2}var __defProp = .*?\n {4}default: \(\) => stdin_default\n {2}\}\);/s;
const WRAPPER_END = /return __toCommonJS\(stdin_exports\);(?=\n\}\)\(\);\s*$)/;

interface Loaded {
  readonly files: unknown;
  readonly constants: ReadonlySet<object>;
}

/** Says whether an error only means that QuickJS should run the call. The host's built-ins throw for bad operands. */
function leavesToQuickJs(error: unknown): boolean {
  return error === GIVEN_UP || [TypeError, RangeError, SyntaxError].some((kind) => error instanceof kind);
}

function load(bundle: string): Loaded | null {
  const code = bundle.replace(WRAPPER_START, "").replace(WRAPPER_END, "return { default: stdin_default };");
  const loading = new Call(FUEL.load + 2 * code.length, [], new Set(), []);
  try {
    const { body } = parse(`() => {${code}\nreturn ${BUNDLE_GLOBAL}.default;}`, {
      ecmaVersion: 2023,
      sourceType: "module",
    });
    const { expression } = body[0] as ExpressionStatement;
    if (body.length > 1 || expression.type !== "ArrowFunctionExpression") return null;
    current.call = loading;
    const scope = new Scope();
    const files = Callable.call(compiler.function(expression as FunctionNode, scope)(scope.open(undefined)), []);
    return { files, constants: new Set(loading.made) };
  } catch (error) {
    if (leavesToQuickJs(error) || error instanceof BoxmanError) return null;
    throw error;
  }
}

/**
 * Answers calls of a pack's hooks by walking their syntax, which takes about a hundredth of the time of a round trip to
 * QuickJS. The host never runs the pack's code: it is only data to this folder.
 *
 * The interpreter knows the everyday part of JavaScript, and has no errors of its own. Whenever a call does something
 * else, or would throw, change its input, keep some state or run for long, it gives up, and QuickJS runs the call with
 * the same draws. So QuickJS alone decides what is a fault, and the two always give the same result.
 */
export class Interpreter {
  private readonly bundle: string;
  /** This is null if the pack does something that the interpreter does not know as it loads. */
  private loaded: Loaded | null | undefined;

  constructor(bundle: string) {
    this.bundle = bundle;
  }

  /** Returns a hook's result, or undefined if it gave up. Either way, `answers` then holds the draws that it made. */
  call(
    file: string,
    hook: string,
    args: unknown[],
    answers: DrawAnswer[],
  ): { value: unknown; fuel: number } | undefined {
    if (this.loaded === undefined) this.loaded = load(this.bundle);
    if (!this.loaded) return undefined;
    const call = new Call(FUEL.call, args, this.loaded.constants, answers);
    current.call = call;
    try {
      const value = Callable.call(read(read(this.loaded.files, file), hook), args);
      return { value: value === args[0] ? args[0] : Result.of(value), fuel: FUEL.call - call.fuel };
    } catch (error) {
      if (leavesToQuickJs(error)) return undefined;
      throw error;
    }
  }

  /**
   * Makes one hook's shortcut. A call that costs much more than any before it goes to QuickJS too, so that the sandbox's
   * real limits are tried wherever they are nearest.
   */
  readonly shortcut: Shortcut = (file, hook, inQuickJs) => {
    let provenFuel = 0;
    let patience = PATIENCE;
    return (args) => {
      const answers: DrawAnswer[] = [];
      const answer = patience > 0 ? this.call(file, hook, args, answers) : undefined;
      patience += answer ? 1 : -1;
      if (answer && answer.fuel <= provenFuel) return answer.value;
      const value = inQuickJs(args, answers);
      if (answer) provenFuel = answer.fuel * FUEL_MARGIN;
      return value;
    };
  };
}
