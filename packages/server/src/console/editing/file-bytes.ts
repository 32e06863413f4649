import { analyse } from "chardet";
import { readXlsx } from "hucre/xlsx";
import iconv from "iconv-lite";

export interface Worksheet {
  readonly name: string;
  readonly rows: readonly (readonly string[])[];
}

/** chardet is at least this confident of a Unicode encoding when the bytes are valid in it. */
const VALID_UNICODE = 80;

/** Decodes UTF-8, UTF-16, or the Windows-1252 that Excel writes by default. */
export function decodeText(bytes: Uint8Array): string {
  // chardet's own first choice will not do, because it takes valid UTF-8 that has English notes in it for Windows-1252.
  const unicode = analyse(bytes).find(({ name, confidence }) => name.startsWith("UTF") && confidence >= VALID_UNICODE);
  return iconv.decode(bytes, unicode?.name ?? "windows-1252");
}

/** Returns the visible worksheets of an .xlsx file, with each cell as text. */
export async function readWorkbook(bytes: Uint8Array): Promise<Worksheet[]> {
  const { sheets } = await readXlsx(bytes, { readStyles: true });
  return sheets
    .filter(({ hidden, veryHidden }) => !hidden && !veryHidden)
    .map(({ name, rows, cells }) => ({
      name,
      rows: rows.map((values, row) =>
        values.map((value, column) => {
          // A spreadsheet stores 200% as 2, with a format that has a percent sign outside quotation marks.
          const format = cells?.get(`${row},${column}`)?.style?.numFmt?.replace(/"[^"]*"|\\./g, "");
          if (typeof value === "number" && format?.includes("%")) return `${value * 100}%`;
          return value instanceof Date ? value.toISOString().slice(0, 10) : String(value ?? "").trim();
        }),
      ),
    }));
}
