import { z } from "zod";

/** Where a list that runs from newest to oldest left off. */
export const cursorSchema = z
  .string()
  .regex(/^\d{1,14}\.[\w-]{1,64}$/, "is not from an earlier page")
  .transform((text) => {
    const [time, id] = text.split(".") as [string, string];
    return { time: new Date(Number(time)), id };
  })
  .nullish();

export type Cursor = z.output<typeof cursorSchema>;

export const PAGE_SIZE = 50;

/** Splits up to `PAGE_SIZE + 1` rows into a page and the cursor of the next. */
export function paged<T>(rows: readonly T[], place: (row: T) => [Date, string]): { page: T[]; next: string | null } {
  const page = rows.slice(0, PAGE_SIZE);
  if (rows.length === page.length) return { page, next: null };
  const [time, id] = place(page.at(-1) as T);
  return { page, next: `${time.getTime()}.${id}` };
}
