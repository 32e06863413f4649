import type { CompiledPack } from "../compiled.ts";
import type { PackProblem } from "../problem.ts";
import { Machine } from "../sandbox/machine.ts";
import { busySince, now } from "../sandbox/watchdog.ts";
import { MANIFEST_FILE } from "../source/layout.ts";

const LARGEST_MIB = 1;
const LONGEST_LOAD_MS = 100;
/** The first loads also pay for compiling the sandbox itself, so the quickest of several is the one that counts. */
const LOADS = 3;

/** A server reads and loads a compiled pack on the thread that runs its tables, so both must be quick. */
export function weightProblems(pack: CompiledPack): PackProblem[] {
  const place = { product: null, file: MANIFEST_FILE, line: 1 };
  if (JSON.stringify(pack).length > LARGEST_MIB * 2 ** 20) {
    const message = `Its rows and the code that they import compile to more than ${LARGEST_MIB} MiB. Split the pack.`;
    return [{ code: "PACK_TOO_LARGE", message, ...place }];
  }
  for (let load = 0; load < LOADS; load++) {
    const began = now();
    // It needs no watchdog, because compiling the pack has already loaded it under one.
    new Machine(pack.bundle);
    if (busySince(began) <= LONGEST_LOAD_MS) return [];
  }
  const message = `It takes more than ${LONGEST_LOAD_MS} ms to load. Do less work outside its hooks.`;
  return [{ code: "TOO_SLOW", message, ...place }];
}
