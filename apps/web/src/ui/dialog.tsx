"use client";

import clsx from "clsx";
import { X } from "lucide-react";
import { Dialog as Radix } from "radix-ui";
import { type ReactNode, useRef, useState } from "react";
import { Button } from "./button.tsx";

const WIDTHS = { sm: "max-w-sm", md: "max-w-lg", lg: "max-w-3xl", xl: "max-w-5xl" };
/** For this long after opening, a press outside is taken to be the rest of the double click that opened the dialog. */
const OPENING_MS = 500;

interface DialogProps {
  readonly title: ReactNode;
  readonly description?: ReactNode;
  /** Without this handler the dialog must be answered: it has no close button, and Escape does nothing. */
  readonly onClose?: (() => void) | undefined;
  readonly size?: keyof typeof WIDTHS;
  readonly footer?: ReactNode;
  readonly children?: ReactNode;
}

/** Shows a modal dialog, which is open for as long as it is rendered. */
export function Dialog({ title, description, onClose, size = "md", footer, children }: DialogProps): ReactNode {
  // Remember what had the focus, because Radix returns it only to a `Trigger` and this dialog has none.
  const opener = useRef<Element | null>(null);
  const [openedAt] = useState(() => performance.now());
  return (
    <Radix.Root open onOpenChange={() => onClose?.()}>
      <Radix.Portal>
        <Radix.Overlay className="fixed inset-0 z-40 grid animate-fade grid-cols-1 place-items-center bg-black/65 p-3">
          <Radix.Content
            {...(description ? {} : { "aria-describedby": undefined })}
            onOpenAutoFocus={(event) => {
              opener.current = document.activeElement;
              const content = event.target as HTMLElement;
              event.preventDefault();
              (content.querySelector<HTMLElement>("input, textarea, select") ?? content).focus();
            }}
            onPointerDownOutside={(event) => {
              if (event.detail.originalEvent.timeStamp - openedAt < OPENING_MS) event.preventDefault();
            }}
            onCloseAutoFocus={() => (opener.current as HTMLElement | null)?.focus()}
            className={clsx(
              "relative flex max-h-[calc(100dvh-1.5rem)] w-full animate-rise flex-col rounded-panel border bg-raised shadow-2xl outline-none felt:border-brass-deep felt:bg-surface",
              WIDTHS[size],
            )}
          >
            <div className="grid gap-1 px-5 pt-4 pr-14 low:gap-0 low:pt-2">
              <Radix.Title className="font-semibold text-[15px] felt:font-display felt:font-normal felt:text-2xl">
                {title}
              </Radix.Title>
              {description && (
                <Radix.Description className="text-[13px] text-muted felt:text-sm">{description}</Radix.Description>
              )}
            </div>
            <div className="min-h-0 overflow-y-auto px-5 py-4 low:py-3">{children}</div>
            {footer && <div className="flex flex-wrap justify-end gap-2 border-t px-5 py-3 low:py-2">{footer}</div>}
            {onClose && (
              <Button
                variant="ghost"
                size="icon"
                aria-label="Close"
                className="absolute top-3 right-3"
                onClick={onClose}
              >
                <X />
              </Button>
            )}
          </Radix.Content>
        </Radix.Overlay>
      </Radix.Portal>
    </Radix.Root>
  );
}
