import type { ReactNode } from "react";
import { LinkButton } from "#ui/button.tsx";
import { Failed, Loading } from "#ui/states.tsx";

/** Takes the place of a table while it is loading, or if it fails to load. */
export function TablePlaceholder({ error }: { readonly error: Error | null | undefined }): ReactNode {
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
