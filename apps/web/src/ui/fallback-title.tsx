"use client";

import { useEffect } from "react";

/**
 * Keeps the page titled during a navigation, when Next can remove the old title before the new one arrives. A document
 * uses its first <title>, and React inserts its own ahead of this one.
 */
export function FallbackTitle({ children }: { readonly children: string }): null {
  useEffect(() => {
    const title = document.head.appendChild(document.createElement("title"));
    title.text = children;
    return () => title.remove();
  }, [children]);
  return null;
}
