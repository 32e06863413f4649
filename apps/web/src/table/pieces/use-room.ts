import { type RefCallback, useCallback, useState } from "react";

/** The size of the element that is given the ref, kept up to date. */
export function useRoom(): [ref: RefCallback<HTMLElement>, room: DOMRectReadOnly | undefined] {
  const [room, setRoom] = useState<DOMRectReadOnly>();
  const measure = useCallback((element: HTMLElement) => {
    const observer = new ResizeObserver(([entry]) => setRoom(entry?.contentRect));
    observer.observe(element);
    setRoom(element.getBoundingClientRect());
    return () => observer.disconnect();
  }, []);
  return [measure, room];
}
