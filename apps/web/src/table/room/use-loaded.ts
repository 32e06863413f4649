import { useEffect, useEffectEvent, useState } from "react";

export type Loaded<T> =
  { readonly value: T; readonly error?: never } | { readonly value?: never; readonly error?: Error };

/**
 * Loads something once for each `key`. The table's page uses this instead of a query cache, to keep its script small.
 */
export function useLoaded<T>(key: string, load: () => Promise<T>): Loaded<T> {
  const [loaded, setLoaded] = useState<{ key: string; result: Loaded<T> }>();
  const start = useEffectEvent(load);
  useEffect(() => {
    let wanted = true;
    start().then(
      (value) => wanted && setLoaded({ key, result: { value } }),
      (error: Error) => wanted && setLoaded({ key, result: { error } }),
    );
    return () => {
      wanted = false;
    };
  }, [key]);
  return loaded?.key === key ? loaded.result : {};
}
