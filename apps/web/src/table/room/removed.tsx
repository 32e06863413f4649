import type { ReactNode } from "react";
import { LinkButton } from "#ui/button.tsx";
import { Empty } from "#ui/states.tsx";

/** Replaces the table for someone whom its host has removed. */
export function Removed(): ReactNode {
  return (
    <main className="grid min-h-dvh place-content-center">
      <div role="alert">
        <Empty
          title="The host removed you from this table"
          action={
            <LinkButton href="/" variant="primary">
              Go to the front page
            </LinkButton>
          }
        >
          You cannot sit down here again. If you had played in its run, you still share the result.
        </Empty>
      </div>
    </main>
  );
}
