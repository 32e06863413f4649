import type { ReactNode } from "react";

export default function GameLayout({ children }: { readonly children: ReactNode }): ReactNode {
  return <div data-felt>{children}</div>;
}
