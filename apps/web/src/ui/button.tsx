import clsx from "clsx";
import Link from "next/link";
import type { ComponentProps, ReactNode } from "react";

const SIZES = {
  sm: "h-7 min-w-7 px-2 text-xs felt:h-8 felt:min-w-8 felt:px-2.5 felt:text-sm",
  md: "h-8 min-w-8 px-3 text-[13px] felt:h-10 felt:px-4 felt:text-base",
  lg: "h-10 px-4 text-sm felt:h-14 felt:px-7 felt:text-2xl",
  icon: "size-8 text-sm felt:size-9 felt:text-base",
};

export interface ButtonLook {
  readonly variant?: "primary" | "secondary" | "ghost" | "danger";
  readonly size?: keyof typeof SIZES;
}

export type ButtonProps = ButtonLook & ComponentProps<"button">;

export function Button({ variant = "secondary", size = "md", className, ...props }: ButtonProps): ReactNode {
  return <button type="button" data-variant={variant} className={clsx("button", SIZES[size], className)} {...props} />;
}

export function LinkButton({
  variant = "secondary",
  size = "md",
  className,
  ...props
}: ButtonLook & ComponentProps<typeof Link>): ReactNode {
  return <Link data-variant={variant} className={clsx("button", SIZES[size], className)} {...props} />;
}
