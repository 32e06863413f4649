import type { ReactNode } from "react";
import { LinkButton } from "#ui/button.tsx";
import { Failed, Loading } from "#ui/states.tsx";

/** What stands in for a table until it has loaded, or if it cannot. */
export function Curtain({ error }: { readonly error: Error | null | undefined }): ReactNode {
  return (
    <main className="grid min-h-dvh place-content-center justify-items-center">
      {error ? (
        <>
          <Failed title="This table cannot be opened" error={error} onRetry={() => location.reload()} />
          <LinkButton href="/" variant="ghost">
            Go to the front page
          </LinkButton>
        </>
      ) : (
        <Loading label="Brushing the felt…" />
      )}
    </main>
  );
}
