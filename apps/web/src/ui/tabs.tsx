"use client";

import { Tabs as Radix } from "radix-ui";
import type { ReactNode } from "react";

export interface Tab {
  readonly value: string;
  readonly label: ReactNode;
  readonly content: ReactNode;
}

interface TabsProps {
  readonly label: string;
  readonly tabs: readonly Tab[];
  /** Without a value, the tabs keep their own state and start at the first one. */
  readonly value?: string;
  readonly onValueChange?: (value: string) => void;
  readonly className?: string;
}

export function Tabs({ label, tabs, ...root }: TabsProps): ReactNode {
  return (
    <Radix.Root defaultValue={tabs[0]?.value} {...root}>
      <Radix.List aria-label={label} className="flex shrink-0 gap-1 overflow-x-auto border-b">
        {tabs.map((tab) => (
          <Radix.Trigger
            key={tab.value}
            value={tab.value}
            className="-outline-offset-2 flex h-9 items-center gap-1.5 whitespace-nowrap border-transparent border-b-2 px-2.5 font-medium text-[13px] text-muted hover:text-ink data-[state=active]:border-accent data-[state=active]:text-ink felt:text-sm"
          >
            {tab.label}
          </Radix.Trigger>
        ))}
      </Radix.List>
      {tabs.map((tab) => (
        <Radix.Content
          key={tab.value}
          value={tab.value}
          className="-outline-offset-2 min-h-0 flex-1 overflow-y-auto pt-3"
        >
          {tab.content}
        </Radix.Content>
      ))}
    </Radix.Root>
  );
}
