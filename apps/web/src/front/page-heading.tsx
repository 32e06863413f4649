import type { ReactNode } from "react";

interface PageHeadingProps {
  readonly title: string;
  readonly lead: ReactNode;
  readonly children?: ReactNode;
}

export function PageHeading({ title, lead, children }: PageHeadingProps): ReactNode {
  return (
    <div className="flex flex-wrap items-end justify-between gap-3 pt-4">
      <div className="wrap-anywhere">
        <h1 className="sign text-4xl text-brass">{title}</h1>
        <p className="mt-1 text-muted text-sm">{lead}</p>
      </div>
      {children}
    </div>
  );
}
