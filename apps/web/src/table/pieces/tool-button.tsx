import type { ReactNode } from "react";
import { Button, type ButtonProps } from "#ui/button.tsx";

/** Shows a square button with an icon above a short word, for the row under the felt. */
export function ToolButton({ icon, children, ...button }: { readonly icon: ReactNode } & ButtonProps): ReactNode {
  return (
    <Button className="h-11! w-11.5 low:h-10! low:w-12.5 flex-col gap-0! px-0! xl:h-13! xl:w-15" {...button}>
      {icon}
      <span className="font-medium font-sans text-[10px] tracking-tight xl:text-xs">{children}</span>
    </Button>
  );
}
