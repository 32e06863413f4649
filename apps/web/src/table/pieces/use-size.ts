import { type RefCallback, useCallback, useState } from "react";

/** Returns a ref, and the current size of the element that it is attached to. */
export function useSize(): [ref: RefCallback<HTMLElement>, size: DOMRectReadOnly | undefined] {
  const [size, setSize] = useState<DOMRectReadOnly>();
  const measure = useCallback((element: HTMLElement) => {
    const observer = new ResizeObserver(([entry]) => setSize(entry?.contentRect));
    observer.observe(element);
    setSize(element.getBoundingClientRect());
    return () => observer.disconnect();
  }, []);
  return [measure, size];
}
