import type { ReactNode } from "react";
import type { DevPackState } from "./dev-pack-context.ts";

export function ProblemList({ problems }: { readonly problems: NonNullable<DevPackState["problems"]> }): ReactNode {
  return (
    <ul role="alert" className="grid max-h-[40dvh] gap-2 overflow-y-auto text-sm">
      {problems.map(({ file, line, column, code, message }) => (
        <li key={`${file} ${line} ${column} ${message}`}>
          <p className="font-mono text-muted text-xs">
            {file}:{line} {code}
          </p>
          <p className="wrap-anywhere whitespace-pre-wrap">{message}</p>
        </li>
      ))}
    </ul>
  );
}
