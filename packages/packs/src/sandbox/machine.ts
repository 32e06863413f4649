import { GUEST_CODE } from "../../generated/guest.ts";
import { outOfFuel, SandboxError, thrownByGuest } from "./errors.ts";
import { type Allowance, SANDBOX_LIMITS } from "./limits.ts";
import { type QuickJsExports, STRICT_MODE, startQuickJs } from "./quickjs.ts";

/** The pack's script has this name in a stack trace. */
export const BUNDLE_FILE = "pack.js";

const LONGEST_TRACE = 4096;

/**
 * One QuickJS instance with a pack loaded. Each request starts from the memory as it was after loading, so no
 * state outlives a call, fuel is repeatable, and nothing need be freed.
 */
export class Machine {
  private readonly wasm: QuickJsExports;
  private readonly stackTop: number;
  private readonly serve: number;
  private readonly undefined: number;
  /** This copies all the memory above the C stack. The stack comes first in memory and holds nothing between calls. */
  private readonly snapshot: Uint8Array;
  private readonly size: number;
  private allowance: Allowance = SANDBOX_LIMITS.load;
  private ticks = 0;

  constructor(bundle: string) {
    const wasm = startQuickJs(() => ++this.ticks > this.allowance.ticks);
    this.wasm = wasm;
    this.stackTop = wasm.__stack_pointer.value;
    wasm.qjs_set_memory_limit(SANDBOX_LIMITS.memoryBytes);
    wasm.qjs_set_max_stack_size(SANDBOX_LIMITS.stackBytes);
    this.undefined = wasm.qjs_get_undefined();
    this.serve = this.evaluate(`${GUEST_CODE};boxmanGuest.serve`, "guest.js");
    this.evaluate(bundle, BUNDLE_FILE);
    // Make the allocator reserve all its memory now, so that calls do not grow it. The reserved part is free in the
    // snapshot, so it is never copied, and the system does not back it with pages until it is used.
    const used = wasm.memory.buffer.byteLength;
    wasm.free(wasm.malloc(SANDBOX_LIMITS.memoryBytes));
    this.size = wasm.memory.buffer.byteLength;
    this.snapshot = new Uint8Array(wasm.memory.buffer.slice(this.stackTop, used));
  }

  /**
   * A machine whose memory has grown must be replaced. Memory never shrinks, and a restore would leak the added part.
   */
  get grown(): boolean {
    return this.wasm.memory.buffer.byteLength > this.size;
  }

  request(text: string, allowance: Allowance, longestReply: number): string {
    const { wasm } = this;
    new Uint8Array(wasm.memory.buffer).set(this.snapshot, this.stackTop);
    wasm.__stack_pointer.value = this.stackTop;
    this.allowance = allowance;
    this.ticks = 0;

    const argument = this.checked(wasm.qjs_new_string(...this.write(text)));
    const argv = wasm.malloc(4);
    new DataView(wasm.memory.buffer).setUint32(argv, argument, true);
    const reply = this.read(this.checked(wasm.qjs_call(this.serve, this.undefined, 1, argv)), longestReply + 1);
    if (Buffer.byteLength(reply) <= longestReply) return reply;
    throw new SandboxError("OUTPUT_TOO_LARGE", `It returned more than ${longestReply / 1024} KiB of data.`);
  }

  private evaluate(code: string, file: string): number {
    const [name] = this.write(file);
    const [text, length] = this.write(code);
    const result = this.checked(this.wasm.qjs_eval(text, length, name, STRICT_MODE));
    this.wasm.free(text);
    return result;
  }

  /** Returns a QuickJS value, or throws if it stands for an exception. */
  private checked(value: number): number {
    const { wasm } = this;
    if (!wasm.qjs_is_exception(value)) return value;
    if (this.ticks > this.allowance.ticks) throw outOfFuel(this.allowance);
    const error = wasm.qjs_get_exception();
    const field = (name: string): string => {
      const found = wasm.qjs_is_error(error) && wasm.qjs_get_prop_string(error, this.write(name)[0]);
      return found && wasm.qjs_is_string(found) ? this.read(found, LONGEST_TRACE) : "";
    };
    throw thrownByGuest(field("name"), field("message") || this.read(error, LONGEST_TRACE), field("stack"));
  }

  private write(text: string): [pointer: number, length: number] {
    const length = Buffer.byteLength(text);
    const pointer = this.wasm.malloc(length + 1);
    const target = Buffer.from(this.wasm.memory.buffer, pointer, length + 1);
    target[target.write(text)] = 0;
    return [pointer, length];
  }

  private read(value: number, longest: number): string {
    const { wasm } = this;
    const lengthAt = wasm.malloc(4);
    const pointer = wasm.qjs_get_string_len(value, lengthAt);
    if (pointer === 0) return "";
    const length = new DataView(wasm.memory.buffer).getUint32(lengthAt, true);
    return Buffer.from(wasm.memory.buffer, pointer, Math.min(length, longest)).toString();
  }
}
