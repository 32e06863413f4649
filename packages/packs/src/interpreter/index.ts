import type { Catalog } from "@boxman/engine";
import type { CompiledPack } from "../compiled.ts";
import { loadSandboxed } from "../load.ts";
import type { Sandbox } from "../sandbox/sandbox.ts";
import { Interpreter } from "./interpreter.ts";

/** Loads a sandboxed pack for work that calls its hooks a great many times, such as a simulation or a check. */
export function loadInterpreted(pack: CompiledPack, sandbox?: Sandbox): Catalog {
  return loadSandboxed(pack, sandbox, new Interpreter(pack.bundle).shortcut);
}
