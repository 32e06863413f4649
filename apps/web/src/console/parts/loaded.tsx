import type { ReactNode } from "react";
import { Button } from "#ui/button.tsx";
import { Failed, Loading } from "#ui/states.tsx";

interface Query<T> {
  readonly data: T | undefined;
  readonly error: { readonly message: string } | null;
  refetch(): unknown;
}

/** Renders a query's data once it has come. Until then it shows a spinner, or the query's error. */
export function Loaded<T>({ query, children }: { readonly query: Query<T>; children(data: T): ReactNode }): ReactNode {
  if (query.data !== undefined) return children(query.data);
  return query.error ? <Failed error={query.error} onRetry={query.refetch} /> : <Loading />;
}

interface Pages {
  readonly hasNextPage: boolean;
  readonly isFetchingNextPage: boolean;
  fetchNextPage(): unknown;
}

export const BY_NEXT = { getNextPageParam: <C,>(page: { next: C }): C => page.next };

export function MoreButton({ query }: { readonly query: Pages }): ReactNode {
  if (!query.hasNextPage) return null;
  return (
    <div className="grid justify-center p-3">
      <Button disabled={query.isFetchingNextPage} onClick={() => query.fetchNextPage()}>
        Show older
      </Button>
    </div>
  );
}
