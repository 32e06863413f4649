import clsx from "clsx";
import type { ComponentProps, ReactNode } from "react";

/** Makes a scrolling region that the keyboard can reach even if nothing in it is focusable. */
export function Scroller({ className, ...props }: ComponentProps<"div">): ReactNode {
  // biome-ignore lint/a11y/noNoninteractiveTabindex: Safari does not make a scrolling region focusable by itself
  return <div tabIndex={0} className={clsx("-outline-offset-2 min-h-0 overflow-y-auto", className)} {...props} />;
}
