import { useSyncExternalStore } from "react";

function onHashChange(notify: () => void): () => void {
  addEventListener("hashchange", notify);
  return () => removeEventListener("hashchange", notify);
}

/** Returns what a mailed link has after its `#`. The server never sees that, so it is undefined until the page runs. */
export function useMailed(): URLSearchParams | undefined {
  const hash = useSyncExternalStore<string | undefined>(
    onHashChange,
    () => location.hash,
    () => undefined,
  );
  return hash === undefined ? undefined : new URLSearchParams(hash.slice(1));
}
