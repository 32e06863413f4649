import { MANIFEST_FILE } from "@boxman/packs";
import type { CheckReport } from "@boxman/packs/checker";

/** A pack that could not even be read, in the same shape as any other that fails. */
export function unreadable({ code, message }: { code: string; message: string }): CheckReport {
  return { ok: false, scenarios: 0, problems: [{ code, product: null, message, file: MANIFEST_FILE, line: 1 }] };
}
