import { MANIFEST_FILE } from "@boxman/packs";
import type { CheckReport } from "@boxman/packs/checker";

/** Turns an error that prevented a check into the report of a failed check. */
export function unreadable({
  code,
  message,
  file = MANIFEST_FILE,
}: {
  code: string;
  message: string;
  file?: string;
}): CheckReport {
  return { ok: false, scenarios: 0, warnings: [], problems: [{ code, product: null, message, file, line: 1 }] };
}
