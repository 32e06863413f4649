import clsx from "clsx";
import type { ReactNode } from "react";
import { useTable } from "../play/table-context.ts";
import { FiredNote } from "./fired-note.tsx";

/** Makes whatever stands for a boss or a house rule jump while one of that rule's hooks is being shown. */
export function ActingRule({ id, children }: { readonly id: string; readonly children: ReactNode }): ReactNode {
  const { beat } = useTable();
  const fired = beat?.fired?.product === id ? beat.fired : undefined;
  return (
    <span className={clsx("relative grid", fired && "z-30")}>
      <span className={clsx("grid", fired && "jump")}>{children}</span>
      <FiredNote fired={fired} />
    </span>
  );
}
