import { writeXlsx } from "hucre/xlsx";

/** Returns an .xlsx file that has one worksheet. */
export function workbookOf(rows: (string | number)[][]): Promise<Uint8Array> {
  return writeXlsx({ sheets: [{ name: "Sheet1", rows }] });
}
