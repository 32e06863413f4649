import { useEffect, useState } from "react";

/** False in the server's HTML, where a control can be pressed but does nothing yet. */
export function useHydrated(): boolean {
  const [hydrated, setHydrated] = useState(false);
  useEffect(() => setHydrated(true), []);
  return hydrated;
}
