import type { ReactNode } from "react";
import { StandingTitle } from "#ui/standing-title.tsx";

export default function GameLayout({ children }: { readonly children: ReactNode }): ReactNode {
  return (
    <div data-felt>
      {children}
      <StandingTitle>Boxman</StandingTitle>
    </div>
  );
}
