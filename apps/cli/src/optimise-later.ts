import { setFlagsFromString } from "node:v8";

/**
 * Has V8 optimise only the code that runs some twenty times longer than usual. In a command that runs much code for a
 * second or two, the optimiser otherwise takes half of the CPU time and finishes too late to help. Only the V8 of
 * Node 20 has this flag.
 */
export function optimiseLater(): void {
  if (process.versions.node.startsWith("20.")) setFlagsFromString("--interrupt-budget=1500000");
}
