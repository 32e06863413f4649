import clsx from "clsx";
import type { ReactNode } from "react";

interface TableLayoutProps {
  /** The status is a column at the side of a wide screen, and a strip at the top of a narrow one. */
  readonly status: ReactNode;
  /** This should be a `BuildRow`. */
  readonly build: ReactNode;
  readonly controls: ReactNode;
  /** The children are the felt or the shop. They get all the remaining space, and should fill it. */
  readonly children: ReactNode;
}

const GRID = clsx(
  "mx-auto grid size-full max-w-[120rem] grid-cols-1 grid-rows-[auto_auto_minmax(0,1fr)_auto] gap-1.5 px-1.5 pb-2",
  "wide:grid-cols-[var(--side)_minmax(0,1fr)] wide:grid-rows-[auto_minmax(0,1fr)_auto] wide:gap-x-4 wide:gap-y-3 wide:px-4 wide:pb-4",
  "low:grid-cols-[minmax(0,1fr)_var(--side)] low:grid-rows-[auto_minmax(0,1fr)_auto] low:gap-y-1 low:pt-1",
);

export function TableLayout({ status, build, controls, children }: TableLayoutProps): ReactNode {
  return (
    <div className={GRID}>
      <div className="flex min-h-0 flex-col gap-1.5 low:col-start-2 low:row-span-2 low:mt-9 low:gap-1 low:overflow-y-auto wide:row-span-3 wide:gap-3">
        {status}
      </div>
      <div className="low:col-start-1 low:row-start-1">{build}</div>
      <div className="relative min-h-0 low:col-start-1 low:row-span-2 low:row-start-2">{children}</div>
      <div
        tabIndex={-1}
        className="outline-none max-lg:portrait:sticky max-lg:bottom-0 max-lg:z-20 max-lg:portrait:-mb-2 max-lg:portrait:bg-canvas max-lg:portrait:pb-2"
      >
        {controls}
      </div>
    </div>
  );
}
