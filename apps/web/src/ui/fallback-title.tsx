"use client";

import { useEffect } from "react";

/**
 * On a navigation Next can take the old title down before the new one has arrived. This one stands behind both: a
 * document goes by its first title, and React puts each of its own in front.
 */
export function FallbackTitle({ children }: { readonly children: string }): null {
  useEffect(() => {
    const title = document.head.appendChild(document.createElement("title"));
    title.text = children;
    return () => title.remove();
  }, [children]);
  return null;
}
