// This file drives quickjs-wasi's WebAssembly module through its own exports, so the version is pinned exactly. The
// package's JavaScript class does not fit. It starts only asynchronously, but a table may need a new instance in the
// middle of a roll. It also keeps state on the host that neither a memory restore nor a forced stop would reset.
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import type { QuickJS } from "quickjs-wasi";

type Functions = Omit<ReturnType<QuickJS["_getExports"]>, "memory" | "__stack_pointer">;

export interface QuickJsExports extends Functions {
  readonly memory: { readonly buffer: ArrayBuffer };
  readonly __stack_pointer: { value: number };
}

// TypeScript declares WebAssembly only among the browser's types.
declare const WebAssembly: {
  Module: { new (bytes: Uint8Array): object; imports(module: object): { module: string; name: string }[] };
  Instance: new (module: object, imports: object) => { exports: QuickJsExports };
};

/**
 * These flags enable eval (which loading needs), RegExp, JSON, Map and Set, but no Date, Promise, Proxy or typed array.
 */
const INTRINSICS = 2 | 4 | 8 | 32;
export const STRICT_MODE = 8;

let compiled: object | undefined;

/**
 * Starts a QuickJS that can reach nothing on the host except `interrupt`. It polls that, and stops if it returns true.
 */
export function startQuickJs(interrupt: () => boolean): QuickJsExports {
  compiled ??= new WebAssembly.Module(
    readFileSync(createRequire(import.meta.url).resolve("quickjs-wasi/quickjs.wasm")),
  );
  const imports: Record<string, Record<string, () => number>> = {};
  for (const { module, name } of WebAssembly.Module.imports(compiled)) {
    imports[module] = {
      ...imports[module],
      [name]: name === "host_interrupt" ? () => Number(interrupt()) : inert(name),
    };
  }
  const { exports } = new WebAssembly.Instance(compiled, imports);
  exports._initialize();
  if (exports.qjs_init2(INTRINSICS) !== 0) throw new Error("QuickJS could not start.");
  exports.qjs_set_interrupt_handler(1);
  return exports;
}

const WASI_BAD_FILE = 8;

/**
 * Stubs a WASI call. File calls fail. The clock and random calls that QuickJS makes as it starts succeed and write
 * nothing.
 */
function inert(name: string): () => number {
  return name.startsWith("fd_") ? () => WASI_BAD_FILE : () => 0;
}
