import clsx from "clsx";
import { ArrowDown, ArrowUp } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Button } from "#ui/button.tsx";
import { Scroller } from "#ui/scroller.tsx";
import styles from "./data-table.module.css";

export interface Column<Row> {
  readonly title: string;
  cell(row: Row): ReactNode;
  /** Aligns the column to the right, as suits numbers. */
  readonly figure?: boolean;
  /** Hides the title from everyone but screen readers. */
  readonly untitled?: boolean;
  readonly className?: string;
  /** Returns the number to sort a row by when the column's title is clicked. */
  order?(row: Row): number | undefined;
}

interface DataTableProps<Row> {
  /** On a phone, wraps each row and hides the titles. Use it for rows that read as a sentence. */
  readonly wraps?: boolean;
  readonly label: string;
  readonly rows: readonly Row[];
  readonly columns: readonly (Column<Row> | false)[];
  keyOf(row: Row): string | number;
  readonly empty?: ReactNode;
  /** How many rows to show until the user asks for all of them. */
  readonly first?: number;
}

export function DataTable<Row>({ label, rows, columns, keyOf, wraps, empty, first }: DataTableProps<Row>): ReactNode {
  const [sort, setSort] = useState({ title: "", sign: -1 });
  const [all, setAll] = useState(false);
  if (rows.length === 0) return empty;
  const shown = columns.filter((column) => column !== false);
  const order = shown.find(({ title }) => title === sort.title)?.order;
  const rank = (row: Row): number => (order?.(row) ?? sort.sign * Number.MAX_VALUE) * sort.sign;
  const sorted = order ? rows.toSorted((a, b) => rank(a) - rank(b)) : rows;
  const listed = all ? sorted : sorted.slice(0, first);
  const Arrow = sort.sign < 0 ? ArrowDown : ArrowUp;
  const direction = sort.sign < 0 ? "descending" : "ascending";
  return (
    <Scroller className="relative overflow-x-auto">
      <table aria-label={label} className={clsx(styles.table, wraps && styles.wraps)}>
        <thead>
          <tr>
            {shown.map(({ title, figure, untitled, className, order }) => (
              <th
                key={title}
                data-figure={figure}
                className={className}
                aria-sort={title === sort.title ? direction : undefined}
              >
                {order ? (
                  <button
                    type="button"
                    className="inline-flex h-6 items-center gap-1 hover:text-ink"
                    onClick={() => setSort({ title, sign: title === sort.title ? -sort.sign : -1 })}
                  >
                    {title === sort.title && <Arrow className="size-3" />}
                    {title}
                  </button>
                ) : (
                  <span className={clsx(untitled && "sr-only")}>{title}</span>
                )}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {listed.map((row) => (
            <tr key={keyOf(row)}>
              {shown.map(({ title, figure, className, cell }) => (
                <td key={title} data-figure={figure} className={className}>
                  {cell(row)}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      {listed.length < rows.length && (
        <div className="sticky left-0 grid justify-center border-t p-1.5">
          <Button variant="ghost" size="sm" onClick={() => setAll(true)}>
            Show all {rows.length}
          </Button>
        </div>
      )}
    </Scroller>
  );
}
