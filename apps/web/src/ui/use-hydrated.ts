import { useEffect, useState } from "react";

/** Returns false until React has hydrated the page. Before that, a control can be pressed but does nothing. */
export function useHydrated(): boolean {
  const [hydrated, setHydrated] = useState(false);
  useEffect(() => setHydrated(true), []);
  return hydrated;
}
