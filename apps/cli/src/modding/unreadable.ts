import { MANIFEST_FILE } from "@boxman/packs";
import type { CheckReport } from "@boxman/packs/checker";

/** Turns an error that prevented a check into the report of a failed check. */
export function unreadable({ code, message }: { code: string; message: string }): CheckReport {
  return { ok: false, scenarios: 0, problems: [{ code, product: null, message, file: MANIFEST_FILE, line: 1 }] };
}
