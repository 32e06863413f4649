// Tests' processes import this. They run much code for a few seconds each, and V8 would spend a third of their CPU time
// on optimising code that is about to stop. These budgets have it optimise only what runs some twenty times longer.
import { setFlagsFromString } from "node:v8";

setFlagsFromString("--wasm-tiering-budget=50000000");
// Only the V8 of Node 20 has this flag.
if (process.versions.node.startsWith("20.")) setFlagsFromString("--interrupt-budget=1500000");
