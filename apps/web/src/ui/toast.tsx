"use client";

import { CircleAlert, CircleCheck, Info } from "lucide-react";
import type { ReactNode } from "react";
import { Store, useStore } from "./store.ts";

const SHOWN_MS = 5000;
const MOST_SHOWN = 3;

const ICONS = {
  info: <Info className="size-4 shrink-0 text-info" />,
  good: <CircleCheck className="size-4 shrink-0 text-good" />,
  bad: <CircleAlert className="size-4 shrink-0 text-bad" />,
};

interface Toast {
  readonly message: string;
  readonly tone: keyof typeof ICONS;
}

const toasts = new Store<readonly Toast[]>([]);

/** Shows a message for a few seconds, and has screen readers say it. */
export function toast(message: string, tone: Toast["tone"] = "info"): void {
  const shown = { message, tone };
  toasts.set([...toasts.get().filter((each) => each.message !== message), shown].slice(-MOST_SHOWN));
  setTimeout(() => toasts.set(toasts.get().filter((each) => each !== shown)), SHOWN_MS);
}

export function Toaster(): ReactNode {
  return (
    <section
      aria-label="Messages"
      aria-live="polite"
      className="pointer-events-none fixed inset-x-3 bottom-4 z-60 grid justify-items-center gap-2 felt:top-3 felt:bottom-auto"
    >
      {useStore(toasts).map(({ message, tone }) => (
        <p
          key={message}
          className="flex max-w-lg animate-rise items-center gap-2 rounded-control border border-line-strong bg-raised px-3 py-2 text-sm shadow-xl"
        >
          {ICONS[tone]}
          {message}
        </p>
      ))}
    </section>
  );
}
