import { BoxmanError, formatMoney } from "@boxman/engine";
import { type Allowance, SANDBOX_LIMITS, STEPS_PER_TICK } from "./limits.ts";
import { IMPURE_ERROR } from "./protocol.ts";

const LONGEST_MESSAGE = 300;

/** A pack failed in the sandbox. Players see the error's code, so the pack never gets to choose it. */
export class SandboxError extends BoxmanError {
  /** This is QuickJS's stack trace, with positions in the bundle. */
  readonly trace: string;

  constructor(code: string, message: string, trace = "") {
    super(code, message);
    this.trace = trace;
  }
}

/** This error has no stack trace, because QuickJS does not keep its position up to date inside a loop. */
export function outOfFuel({ ticks }: Allowance): SandboxError {
  const steps = formatMoney(ticks * STEPS_PER_TICK);
  return new SandboxError("OUT_OF_FUEL", `It ran for more than ${steps} steps. Is there an endless loop?`);
}

export function timedOut(milliseconds: number): SandboxError {
  return new SandboxError("TIMED_OUT", `It was stopped after ${milliseconds} ms, spent in slow built-in functions.`);
}

export function actionOverdue(): SandboxError {
  return new SandboxError(
    "TIMED_OUT",
    `The hooks of one action took more than ${SANDBOX_LIMITS.actionMilliseconds} ms between them.`,
  );
}

/** Turns an exception thrown inside QuickJS into an error that names its cause. */
export function thrownByGuest(name: string, text: string, trace: string): SandboxError {
  const message = text.slice(0, LONGEST_MESSAGE).replace(/\p{Cc}/gu, " ");
  if (name === IMPURE_ERROR) return new SandboxError("IMPURE_CODE", message, trace);
  if (/^out of memory|^string too long|^invalid string length/.test(message)) {
    const limit = SANDBOX_LIMITS.memoryBytes / 2 ** 20;
    return new SandboxError("OUT_OF_MEMORY", `It needed more than the sandbox's ${limit} MiB of memory.`, trace);
  }
  if (/^Maximum call stack size/.test(message)) {
    return new SandboxError("STACK_OVERFLOW", "Its calls went too deep. Is there a runaway recursion?", trace);
  }
  if (name === "TypeError" && /read-only|not extensible|could not delete/.test(message)) {
    const advice = `It changed its input in place (${message}). Return a changed copy instead.`;
    return new SandboxError("INPUT_MUTATED", advice, trace);
  }
  return new SandboxError("HOOK_THREW", `It threw ${name ? `${name.slice(0, 40)}: ` : ""}${message}`, trace);
}
